name: A private note is hidden from visitors
steps:
  - open: /login
  - fill:
      Username: ada
      Password: made-up-pass
  - click: Login
  - see: Tools
  - click: Shaare
  - click: Add link
  - see: New Shaare
  - fill:
      Title: Packing ${unique}
      Description: Take the **warm** coat
  - type: tra
    into: Tags
  - click: travel
  - check: Private
  - click: Save
  - see: ["Packing ${unique}", Take the warm coat]
  - see: Private
    in: {row: "Packing ${unique}"}
  - click: Sign out
  - not_see: Tools
  - see: Coastal walks
  - not_see: Packing ${unique}
