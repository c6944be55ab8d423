name: Upload a file, then add to the README and preview it
steps:
  - open: /
  - fill:
      Password or token: lamp-post-42
  - click: Log in
  - see: [Launcher, rainfall.csv]
    timeout: 60s
  - upload: _data/beans.txt
    into: upload
  - see: Soak the beans overnight.
  - double_click: README.md
  - click: Rain by city and month.
  - press: Ctrl+End
  - type: Bergen is wettest.
  - press: Ctrl+S
  - right_click: Rain by city and month.
  - click: Show Markdown Preview
  - see: {heading: Weather study}
  - see: Rain by city and month. Bergen is wettest.
  - click: filter
  - fill:
      Filter files by name: beans
  - not_see: rainfall.csv
