name: Change the password, sign in with it and sign out
steps:
  - open: /
  - fill:
      Username: admin
      Password: admin-pass-123
  - click: Login
  - see: Welcome to Piccolo Admin
  - click: admin
  - click: Change Password
  - fill:
      Current password: admin-pass-123
      New password: new-pass-456
      New password confirmation: new-pass-456
  - click: {button: Change password}
  - see: Changed password successfully
  - see: {button: Login}
    timeout: 10s
  - fill:
      Username: admin
      Password: new-pass-456
  - click: Login
  - see: Welcome to Piccolo Admin
  - click: admin
  - click: Log Out
    dialog: accept
  - see: {button: Login}
  - not_see: Welcome to Piccolo Admin
