steps:
  - open: /
  - fill:
      Username: admin
      Password: trial-password
  - click: {button: Sign in}
  - see: Weekly review
    timeout: 30s
