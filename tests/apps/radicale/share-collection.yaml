name: Share a task list, make the share read-only, and delete it
steps:
  - open: /
  - fill:
      Username: tester
      Password: trial-pass-1
  - click: Next
  - see: "tester's Collections"
  - hover: Chores
  - click: share
    in: Chores
  - see: Manage sharing for collection Chores
  - click: plus
    in: By Map
  - see: Share User is empty
  - fill:
      Share User: colleague
      Share Href: shared-chores
  - check: Read/Write
  - click: Create
  - see: rw
    in: By Map
  - click: pencil
    in: By Map
  - expect: Share User
    value: colleague
  - check: Readonly
  - click: Save
  - see: ro
    in: By Map
  - click: trash
    in: By Map
  - see: Delete Share
  - click: Delete
  - see: Manage sharing for collection Chores
  - not_see: ro
  - click: Close
  - see: Firms that we buy from
