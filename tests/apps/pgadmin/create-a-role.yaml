name: Ada creates a login role
steps:
  - open: /
  - fill:
      Email Address / Username: ada@example.com
      Password: lamp-post-42
  - click: Login
  - double_click: Servers
  - fill: {role: textbox}
    in: {dialog: Connect to Server}
    with: lamp-post-42
  - click: OK
  - see: Login/Group Roles
  - right_click: Harbour
  - click: Create
  - click: Login/Group Role...
  - fill: {Name: clerk}
  - click: Privileges
  - check: Can login?
  - click: Save
  - see: clerk
  - click: SQL
  - see: ["Role: clerk", CREATE ROLE clerk WITH]
