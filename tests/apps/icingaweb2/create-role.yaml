name: Create a role that lets the auditor read the documentation
steps:
  - open: /
  - fill:
      Username: admin
      Password: admin-pass-123
  - click: Login
  - see: Welcome to Icinga Web!
  - click: cog
  - click: Access Control
  - click: Create a New Role
  - fill:
      Role Name: Reviewers
      Users: auditor
  - select: Operators
    from: Inherit From
  - click: doc Module
  - check: General Module Access
  - click: Create Role
  - see: Role created
  - see_table:
      - {Name: Reviewers, Users: auditor, Inherits From: Operators}
  - click: cog
  - click: Logout
  - fill:
      Username: auditor
      Password: admin-pass-123
  - click: Login
  - see: Please contact the administrator
  - see: Documentation
