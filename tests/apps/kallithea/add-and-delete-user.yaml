name: Add a user and delete the user
steps:
  - open: /_admin/login
  - fill:
      Username: admin
      Password: example-pass
  - click: Sign In
  - click: Admin
  - click: Users
  - click: Add User
  - fill:
      Username: tester
      Password: example-pass
      Password confirmation: another-pass
      First Name: Test
      Last Name: Account
      Email: tester@example.com
  - click: Save
  - see: Passwords do not match
  - fill: {Password confirmation: example-pass}
  - click: Save
  - see: Created user tester
  - expect: Email
    value: tester@example.com
  - click: Admin
    nth: 1
  - click: Users
  - see_table:
      - {Username: tester, First Name: Test, Last Name: Account}
  - click: Delete
    in: {row: tester}
    dialog: accept
  - see: [Successfully deleted user, Showing 1 to 1 of 1 entries]
  - not_see: tester
