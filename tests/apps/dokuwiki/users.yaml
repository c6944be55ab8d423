name: Add a member, change the name and remove them
steps:
  - open: /
  - click: Log In
  - fill:
      Username: ada
      Password: lamp-post-42
  - click: {button: Log In}
  - see: "Logged in as: Ada Byron"
  - click: Admin
  - click: User Manager
  - fill:
      User: tom${unique}
      Password: harbour-77
      once again: harbour-77
      Real Name: Tom Reed
      Email: tom@example.com
      Groups: crew
    in: Add user
  - click: Add
  - see: User added successfully
  - click: tom${unique}
  - fill:
      Real Name: Thomas Reed
    in: Edit user
  - click: Save Changes
  - see_table:
      - {User: "tom${unique}", Real Name: Thomas Reed, Groups: crew}
  - check: {role: checkbox}
    in: {row: "tom${unique}"}
  - click: Delete Selected
    dialog: accept
  - see: 1 users deleted
  - not_see: tom${unique}
