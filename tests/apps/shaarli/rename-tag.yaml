name: A tag is renamed, and its note is made private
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
      Title: Seed list ${unique}
      Tags: old${unique}
  - click: Save
  - see: Seed list ${unique}
  - click: Tools
  - click: Manage tags
  - fill:
      Tag: old${unique}
      New name: new${unique}
  - click: Rename tag
  - see: The tag was renamed in 1 bookmark
  - see: ["1 result tagged", "new${unique}"]
  - click: Team links
  - check: {role: checkbox}
    in: {row: "Seed list ${unique}"}
  - click: Set private
  - see: Private
    in: {row: "Seed list ${unique}"}
