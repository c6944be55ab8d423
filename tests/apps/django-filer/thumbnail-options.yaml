name: Add a thumbnail size and change another
steps:
  - open: /admin/
  - fill: {Username: admin, Password: admin-pass}
  - click: Log in
  - click: Thumbnail options
  - click: Add thumbnail option
  - fill: {Name: Gallery, Width: 800, Height: 600}
  - uncheck: Upscale
  - click: Save
  - see: [was added successfully, 2 total]
  - click: Teaser
  - fill: {Width: 400}
  - click: Save
  - see: was changed successfully
  - see_table:
      - {Name: Teaser, Width: 400, Height: 180}
      - {Name: Gallery, Width: 800, Height: 600}
    ordered: true
  - click: Gallery
  - expect: Upscale
    checked: false
