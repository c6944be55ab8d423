name: Write an article and publish it
steps:
  - use: _flows/sign-in.yaml
  - click: Pages
  - click: Home
  - click: Add child page
  - click: Article page
  - fill:
      Page title: Spring fair
      Intro: Stalls and music
      Body: Doors open at noon.
  - see: Saved
  - click: {role: button, right_of: Save draft}
  - click: Publish
  - see: Page 'Spring fair' has been published.
  - see: LIVE
    in: {row: Spring fair}
  - open: /spring-fair/
  - see: [Spring fair, Stalls and music, Doors open at noon.]
