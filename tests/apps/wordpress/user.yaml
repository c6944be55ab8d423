name: An editor is added and made a contributor
steps:
  - open: /wp-admin/
  - fill:
      Username or Email Address: ada
      Password: made-up-pass
  - click: Log In
  - see: Welcome to WordPress!
  - click: Users
  - click: {link: Add New, below: All Users}
  - fill:
      Username: bo${unique}
      Email: bo${unique}@example.test
      First Name: Bo
      Last Name: Lind
  - uncheck: Send the new user an email about their account.
  - select: Editor
    from: Role
  - click: Add New User
  - see: New user created
  - see_table:
      - {Email: "bo${unique}@example.test", Name: Bo Lind, Role: Editor}
  - check: {role: checkbox}
    in: {row: "bo${unique}@example.test"}
  - select: Contributor
    from: Change role to…
    nth: 1
  - click: Change
    nth: 1
  - see: Changed roles
  - see_table:
      - {Email: "bo${unique}@example.test", Role: Contributor}
