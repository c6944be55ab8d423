name: Create a group with a member and a property
steps:
  - open: /hub/admin
  - fill:
      Username: admin
      Password: hub-test-password
  - click: Sign in
  - click: Manage Groups
  - click: New Group
  - fill:
      group name...: research
  - click: Create
  - see: 0 users
    in: {row: research}
  - click: research
  - see: Editing Group research
  - fill:
      Add by username: analyst
  - click: Add user
  - see: analyst
  - fill:
      Key: memory
      Value: 4G
  - click: Add Item
  - click: Apply
  - click: {link: Admin}
  - click: Manage Groups
  - see: 1 users
    in: {row: research}
  - click: research
  - see: analyst
  - expect: {role: textbox, below: Value}
    value: 4G
