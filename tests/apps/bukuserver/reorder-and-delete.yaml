name: Reorder and delete bookmarks, then look at the statistics
steps:
  - open: /bookmark/
  - not_see: Apple pie
  - click: Move down
    in: {row: Python tutorial}
  - see_layout: Flask quickstart
    above: Python tutorial
  - click: Delete Record
    in: {row: SQL cheat sheet}
    dialog: accept
  - see: [Record was successfully deleted., List (11)]
  - click: 10 items
  - click: 20 items
  - see: [Apple pie, Growing tomatoes]
  - not_see: SQL cheat sheet
  - click: Statistic
  - click: refresh
  - see_table:
      - {Netloc: docs.example.com, Number: 3}
      - {Netloc: food.example.com, Number: 3}
  - click: food.example.com
  - see: [List (3), Sourdough bread, Lentil soup, Apple pie]
