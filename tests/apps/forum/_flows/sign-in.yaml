inputs:
  user:
  password:
steps:
  - open: /accounts/login/
  - fill:
      Username: ${user}
      Password: ${password}
  - click: {button: Sign In}
