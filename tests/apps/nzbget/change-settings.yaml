name: Set a speed limit and add a category
steps:
  - open: /
  - fill:
      Username: admin
      Password: nzb-pass-1
  - click: Login
  - see: Showing records 1-4 from 4
  - click: "--- MB/s"
  - fill: {Speed limit: 500}
  - click: Set limit
  - click: Settings
  - click: CATEGORIES
  - click: Add another Category
  - fill:
      Category5.Name: Podcasts
      Category5.Aliases: Talk, Radio
  - click: {button: "No", right_of: Category5.Unpack}
  - click: Save all changes
  - see: Configuration has been saved successfully
  - click: Downloads
  - click: "--- MB/s"
  - expect: Speed limit
    value: 500
  - click: Cancel
  - click: Settings
  - click: CATEGORIES
  - expect: Category5.Name
    value: Podcasts
