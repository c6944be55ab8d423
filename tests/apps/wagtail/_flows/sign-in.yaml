steps:
  - open: /admin/
  - fill:
      Username: admin
      Password: trial-pass-123
  - click: Sign in
  - see: mysite
