base_url: http://127.0.0.1:1
steps:
  - open: /
  - click:
  - click: #submit
  - see: ''
  - fill:
      Password: abc #12
      Name:
