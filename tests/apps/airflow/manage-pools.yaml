name: Add, delete and resize pools
steps:
  - use: _flows/sign-in.yaml
  - click: Admin
  - click: Pools
  - see: 2 Pools
  - click: Add Pool
  - fill:
      Name: reports
      Slots: 6
      Description: Report jobs
  - check: Check to include deferred tasks when calculating open pool slots
  - click: Save
  - see: [3 Pools, reports (6 Slots)]
  - click: trash
    in: {row: exports (4 Slots)}
  - see: Are you sure you want to delete exports?
  - click: Delete
    in: {dialog: Delete Pool}
  - see: 2 Pools
  - not_see: Export jobs
  - click: pencil
    in: {row: reports (6 Slots)}
  - see: Edit Pool
  - fill:
      Slots: 9
  - click: Save
  - see: reports (9 Slots)
