name: Rename a page and list its versions
# The app's settings dialog goes blank after Save, so its script may be failing.
fail_on: [server_error]
steps:
  - open: /admin/
  - fill:
      Username: admin
      Password: trial-pass-1
  - click: Log in
  - click: View site
  - see: Welcome to the garden shop.
  - click: Contact
  - see: Write to shop@example.com.
  - click: New Draft
  - see: "Version #2 (Draft)"
  - click: Page
  - click: Page settings...
  - see: The default title
  - fill:
      Title: Get in touch
  - click: Save
  - not_see: The default title
  - click: Cancel
  - click: Publish
  - see: Version published
  - see: {heading: Get in touch}
  - click: "Version #2 (Published)"
  - click: Manage Versions...
  - see: 2 page content versions
  - see_table:
      - {Content: Get in touch (en), Author: admin}
      - {Content: Contact (en), Author: admin}
