name: Rename one tag and delete another
steps:
  - open: /
  - click: Tags
  - see_table:
      - {Name: baking, Usage Count: 2}
  - click: pencil
    in: {row: baking}
  - fill:
      Name: oven
  - click: Save
  - see: Record was successfully saved.
  - not_see: baking
  - click: trash
    in: {row: garden}
    dialog: {accept: true, see: "Are you sure you want to delete this record?"}
  - see: Record was successfully deleted.
  - see_table:
      - {Name: <UNTAGGED>, Usage Count: 1}
      - {Name: oven, Usage Count: 2}
  - click: Usage Count
  - see_sorted: Usage Count
  - click: oven
  - see: [List (2), Sourdough bread, Apple pie]
