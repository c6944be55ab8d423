name: Create an enabled user who starts on the graph screen
steps:
  - open: /
  - fill:
      Username: admin
      Password: Trial-pass-1
  - click: Login
  - click: Configuration
  - click: Users
  - see: Guest Account
  - click: Add
  - see: User Management [new]
  - fill:
      User Name: operator
      Full Name: Night Operator
      Email Address: operator@example.com
  - type: Night-shift-7
    into: {role: textbox, right_of: Password}
  - see: Validation Passes
  - type: Night-shift-7
    into: {role: textbox, below: Validation Passes}
  - see: Passwords Match
  - check: Enabled
  - uncheck: Maintain Custom Graph and User Settings
  - check: Show the default graph screen.
  - click: {button: Create, right_of: Cancel}
  - see: [Save Successful., "User Management [edit: operator]"]
  - click: Ok
  - click: {link: Users, below: Configuration}
  - see: All 3 Users
  - see_table:
      - {User Name: operator, Full Name: Night Operator, Enabled: "Yes"}
