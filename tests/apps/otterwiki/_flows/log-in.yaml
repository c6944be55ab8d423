steps:
  - open: /
  - click: more
  - click: Login
  - fill:
      eMail Address: admin@example.com
      Password: wiki-test-1234
  - click: {button: Login}
  - see: You logged in successfully.
