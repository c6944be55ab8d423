steps:
  - open: /
  - fill:
      Username: admin
      Password: kiwi-pass-2024
  - click: Log in
  - see: Your Test plans
