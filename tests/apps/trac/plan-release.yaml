name: Add a milestone, and add and remove a component
steps:
  - open: /
  - click: Login
  - click: Roadmap
  - click: Add new milestone
  - fill:
      Name: Spring ${unique}
      Description: Ready for the season.
  - check: Due
  - fill:
      Due: 03/25/27 18:00:00
  - click: Add milestone
  - see: ["Spring ${unique}", Ready for the season., 03/25/27]
  - click: Admin
  - click: Components
  - fill:
      Name: sails ${unique}
      Owner: grace
  - click: Add
  - see: has been added
  - see_table:
      - {Name: "sails ${unique}", Owner: grace}
  - check: {role: checkbox}
    in: {row: "sails ${unique}"}
  - click: Remove selected items
  - not_see: sails ${unique}
