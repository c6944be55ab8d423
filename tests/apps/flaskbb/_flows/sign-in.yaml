steps:
  - open: /auth/login
  - fill:
      Username or Email address: admin
      Password: trial-pass-1
  - click: Login
  - see: Board Statistics
