base_url: http://127.0.0.1:1
data: _data/latin.csv
steps:
  - see: ${user}
