name: Give a torrent a new category and name, then remove the category
steps:
  - open: /
  - fill:
      Username: admin
      Password: Trial-pass-1
  - click: Login
  - right_click: Weather data
  - hover: {text: Category, below: Rename...}
  - click: New...
  - see: New Category
  - fill: {Category: Research}
  - click: Add
  - see: [Research (1), Uncategorized (0)]
  - right_click: Weather data
  - click: Rename...
  - fill: {New name: Climate records}
  - click: Save
  - see: Climate records
  - not_see: Weather data
  - click: Research (1)
  - not_see: Garden photos
  - see: Climate records
  - right_click: Research (1)
  - click: Remove category
  - see: [Uncategorized (1), Garden photos]
  - not_see: Research
