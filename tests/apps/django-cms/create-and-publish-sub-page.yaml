name: Create a sub page and publish it
steps:
  - open: /admin/
  - fill:
      Username: admin
      Password: trial-pass-1
  - click: Log in
  - click: View site
  - see: Welcome to the garden shop.
  - click: Services
  - see: We trim hedges.
  - click: Create
  - click: New sub page
  - click: Next
  - see: Provide a title for the new page.
  - fill:
      Title: Lawn care
      Content: We mow every week.
  - click: {text: Create, right_of: Cancel}
  - see: "Version #1 (Draft)"
  - see: We mow every week.
  - click: Publish
  - see: Version published
  - see_url: /services/lawn-care/
  - see: {heading: Lawn care}
  - see: We mow every week.
