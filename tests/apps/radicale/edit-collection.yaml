name: Rename a task list and make it a journal
steps:
  - open: /
  - fill:
      Username: tester
      Password: trial-pass-1
  - click: Next
  - see: "tester's Collections"
  - hover: Chores
  - click: pencil
    in: Chores
  - see: Editing collection Chores
  - select: journal
    from: Type
  - fill:
      Title: Errands
      Description: Things to do in town
  - click: Save
  - see: [Journal, Things to do in town]
    in: Errands
  - not_see: Things to do at home
  - hover: Errands
  - click: pencil
    in: Errands
  - expect: Title
    value: Errands
  - click: Cancel
  - see: Firms that we buy from
