name: A concurrency limit is added, switched off and deleted
steps:
  - open: /
  - click: Concurrency
  - click: Add Concurrency Limit
  - fill:
      Name: crane
      Concurrency Limit: 2
  - click: Save
  - see: Limit created
  - see_table:
      - {Name: crane, Limit: "2", Active Slots: "0"}
  - uncheck: Active
    in: {row: crane}
  - click: more
    in: {row: crane}
  - click: Delete
  - see: Are you sure you want to delete crane
  - click: Delete
    in: {dialog: Delete Concurrency Limit}
  - see: Concurrency limit deleted
  - not_see: crane
