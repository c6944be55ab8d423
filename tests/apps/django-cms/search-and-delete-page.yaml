name: Search the page tree and delete a page
steps:
  - open: /admin/
  - fill:
      Username: admin
      Password: trial-pass-1
  - click: Log in
  - click: View site
  - see: Welcome to the garden shop.
  - click: example.com
  - click: Pages...
  - see: Page Tree (example.com)
  - fill:
      Search: Serv
  - press: Enter
  - see: reset filter
  - see: Services
    in: Main Navigation
  - not_see: About
    in: Main Navigation
  - click: reset filter
  - not_see: reset filter
  - click: menu
    in: {row: Services}
  - click: Delete...
  - see: Are you sure you want to delete the page
  - see: Services (/services)
  - click: Yes, I'm sure
  - see: was deleted successfully
  - open: /
  - see: Page Tree (example.com)
  - not_see: Services
