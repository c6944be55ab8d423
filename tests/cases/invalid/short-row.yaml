base_url: http://127.0.0.1:1
data: _data/short.csv
steps:
  - see: ${user}
