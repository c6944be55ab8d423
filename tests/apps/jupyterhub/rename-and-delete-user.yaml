name: Rename a user and then delete the account
steps:
  - open: /hub/admin
  - fill:
      Username: admin
      Password: hub-test-password
  - click: Sign in
  - click: Edit User
    in: {row: intern}
  - see: Editing user intern
  - fill:
      updated username: trainee
  - click: Apply
  - see_table:
      - {User: trainee, Last Activity: Never}
  - not_see: intern
  - fill:
      Search Users: trainee
  - see: Displaying 1-1 of 1
  - click: Edit User
  - see: Editing user trainee
  - click: Delete user
  - see: Displaying 1-7 of 7
  - not_see: trainee
