name: Ada starts a private project and adds a member
steps:
  - open: /login
  - fill:
      Login: ada
      Password: lamp-post-42
  - click: Login
  - click: Projects
  - click: New project
  - fill:
      Name: Orchard
  - uncheck: Public
  - uncheck: Gantt
  - click: Create
  - see: Successful creation.
  - click: Members
  - click: New member
  - check: Grace Tester
  - check: Developer
  - click: Add
  - see_table:
      - {User / Group: Grace Tester, Roles: Developer}
  - click: Overview
  - see: "Developer: Grace Tester"
