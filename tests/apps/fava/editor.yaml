name: Add an event in the editor
steps:
  - open: /
  - click: Editor
  - see: Train to Bergen
  - click: "#holiday"
  - press: Ctrl+End
  - type: 2026-04-01 event "location" "Bergen ${unique}"
  - click: Edit
  - click: Align Amounts
  - click: Save
  - see: File change detected
  - click: Events
  - see: "Event: location"
  - see_table:
      - {Date: 2026-04-01, Description: "Bergen ${unique}"}
