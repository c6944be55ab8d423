name: A note is corrected and deleted
steps:
  - open: /login
  - fill:
      Username: ada
      Password: made-up-pass
  - click: Login
  - see: Tools
  - click: Shaare
  - click: Add link
  - fill:
      Title: Shopping ${unique}
      Description: Eggs and milk
  - click: Save
  - click: pencil
    in: {row: "Shopping ${unique}"}
  - see: Edit Shaare
  - fill:
      Description: Eggs, milk and rye bread ${unique}
  - click: Apply Changes
  - see: Eggs, milk and rye bread ${unique}
  - click: Team links
  - click: trash
    in: {row: "Shopping ${unique}"}
    dialog: accept
  - see: Coastal walks
  - not_see: Shopping ${unique}
