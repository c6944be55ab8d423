steps:
  - open: /
  - click: Sign In
  - fill:
      Login: admin
      Password: sample-pass-123
  - click: {button: Sign In}
  - see: Successfully signed in as admin.
