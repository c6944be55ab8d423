name: Copy a page, then delete the copy
steps:
  - use: _flows/sign-in.yaml
  - click: Pages
  - click: Home
  - click: more
    in: {row: News}
  - click: Copy
  - fill:
      New title: News archive
      New slug: news-archive
  - click: Copy this page
  - see: Page 'News' copied.
  - see: DRAFT
    in: {row: News archive}
  - click: more
    in: {row: News archive}
  - click: Delete
  - see: Are you sure you want to delete this page?
  - click: Yes, delete it
  - see: Page 'News archive' deleted.
  - not_see: {link: News archive}
  - see: {link: News}
