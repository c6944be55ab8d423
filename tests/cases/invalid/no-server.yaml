steps:
  - open: /
  - open: localhost:3000
