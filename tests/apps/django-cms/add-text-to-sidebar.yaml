name: Add a text plugin to the sidebar
steps:
  - open: /admin/
  - fill:
      Username: admin
      Password: trial-pass-1
  - click: Log in
  - click: View site
  - see: Welcome to the garden shop.
  - click: About
  - see: We grow plants.
  - click: New Draft
  - see: "Version #2 (Draft)"
  - click: {right_of: Publish}
  - see: Drop a plugin here
  - click: Add plugin
    in: Sidebar
  - see: Add text
  - fill: {role: textbox}
    with: Open on Sundays.
  - click: Save
  - not_see: Drop a plugin here
  - see: Open on Sundays.
  - click: Publish
  - see: Version published
  - see_url: /about/
  - see: [We grow plants., Open on Sundays.]
