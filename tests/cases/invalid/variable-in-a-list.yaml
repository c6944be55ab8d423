base_url: http://127.0.0.1:1
steps:
  - open: /
  - see: [Hello ${user}, x]
  - click: A
