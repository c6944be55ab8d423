name: Add two administrators
steps:
  - open: /hub/admin
  - fill:
      Username: admin
      Password: hub-test-password
  - click: Sign in
  - see: Displaying 1-8 of 8
  - click: Add Users
  - fill:
      usernames separated by line: "tutor1\ntutor2"
  - check: Admin
  - click: Add Users
  - see: Displaying 1-10 of 10
  - fill:
      Search Users: tutor
  - see: [Displaying 1-2 of 2, tutor1, tutor2]
  - not_see: teacher
  - click: {role: button, left_of: tutor1}
  - see: tutor1/
  - see: {text: "true", right_of: {text: admin, above: auth_state}}
