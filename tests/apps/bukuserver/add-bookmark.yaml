name: Add a bookmark with tags
steps:
  - open: /
  - click: Bookmarks
  - see: List (12)
  - click: Create
  - see: Create New Record
  - fill:
      URL: https://food.example.com/pancakes
      Title: Fluffy pancakes
  - type: breakfast
    into: Tags
  - press: Enter
  - fill:
      Description: For Sunday mornings
  - expect: Fetch
    checked: false
  - click: Save
  - see: [Record was successfully created., List (13)]
  - click: {link: "2"}
  - see: [breakfast, For Sunday mornings]
    in: {row: Fluffy pancakes}
  - click: Tags
  - click: Refresh
  - see_table:
      - {Name: breakfast, Usage Count: 1}
