name: Add a user and put them in a group
steps:
  - open: /
  - fill:
      Username: admin
      Password: admin-pass-123
  - click: Login
  - see: Welcome to Icinga Web!
  - click: cog
  - click: Access Control
  - click: Users
  - click: Add a New User
  - expect: Active
    checked: true
  - fill:
      Username: trainee
      Password: trainee-pass-1
  - click: Add
  - see: User added successfully
  - click: trainee
  - see: No memberships found matching the filter
  - click: Create New Membership
  - select: Operations (icingaweb2)
    from: Groups
  - click: Create
  - see: Membership for group Operations created successfully
  - see_table:
      - {Group: Operations}
