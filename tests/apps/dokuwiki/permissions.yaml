name: Let a group edit the rules, then take that back
steps:
  - open: /
  - click: Log In
  - fill:
      Username: ada
      Password: lamp-post-42
  - click: {button: Log In}
  - see: "Logged in as: Ada Byron"
  - click: Admin
  - click: Access Control List Management
  - click: rules
  - fill: {role: textbox, right_of: Permissions for}
    with: crew${unique}
  - click: Select
  - see: Those permissions were not set explicitly
  - check: Edit
    in: Add new Entry
  - click: Save
  - see: Modify Entry
  - expect: Edit
    in: {row: "@crew${unique}"}
    checked: true
  - check: {role: checkbox}
    in: {row: "@crew${unique}"}
  - click: Update
    in: Current ACL Rules
  - not_see: {row: "@crew${unique}"}
  - click: Log Out
  - see: Log In
