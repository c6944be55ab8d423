name: Unpublish a page, so that visitors no longer see it
steps:
  - open: /admin/
  - fill:
      Username: admin
      Password: trial-pass-1
  - click: Log in
  - click: View site
  - see: Welcome to the garden shop.
  - see: {link: About}
  - click: example.com
  - click: Pages...
  - see: Page Tree (example.com)
  - click: Published
    in: {row: About}
  - click: Unpublish
  - open: /
  - see: Page Tree (example.com)
  - click: close
  - not_see: Page Tree (example.com)
  - click: example.com
  - click: Logout admin
  - not_see: New Draft
  - see: Welcome to the garden shop.
  - see: {link: Home}
  - not_see: About
