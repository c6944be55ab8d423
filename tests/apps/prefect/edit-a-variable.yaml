name: A variable is added and changed
steps:
  - open: /
  - click: Variables
  - click: Add Variable
  - fill:
      Name: max_boats
      Value: "40"
  - type: harbour
    into: Tags
  - press: Enter
  - click: Create
  - see: [harbour, "40"]
    in: {row: max_boats}
  - click: more
    in: {row: max_boats}
  - click: Edit
  - fill: {Value: "55"}
  - click: Save
  - see: Variable updated
  - see_table:
      - {Name: max_boats, Value: "55"}
