base_url: http://127.0.0.1:1
steps:
  - open: /
  - see: &Co ltd
