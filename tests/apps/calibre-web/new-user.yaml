name: A new reader is added and signs in
steps:
  - open: /
  - fill:
      Username: admin
      Password: admin123
  - click: Login
  - see: You are now logged in
  - click: Admin
  - click: Add New User
  - fill:
      Username: bo${unique}
      Email: bo${unique}@example.test
      Password: Made-up-Pass1!
  - select: English
    from: Language
  - check: Allow Downloads
  - uncheck: Show Hot Books
  - click: Save
  - see: User 'bo${unique}' created
  - click: Logout
  - fill:
      Username: bo${unique}
      Password: Made-up-Pass1!
  - click: Login
  - see: ["You are now logged in as: 'bo${unique}'", Harbour Lights]
  - not_see: [Hot Books, Upload]
