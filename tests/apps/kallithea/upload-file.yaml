name: Upload a file to one branch
steps:
  - open: /_admin/login
  - fill:
      Username: admin
      Password: example-pass
  - click: Sign In
  - click: toolbox
  - click: Files
  - see: README.txt
  - click: plus
  - click: Upload File
  - upload: _data/prices.txt
    into: Choose File
  - fill: {Commit Message: Add the price list}
  - click: Commit Changes
  - see: Successfully committed to prices.txt
    timeout: 15s
  - see: [Add the price list, Hammers cost twelve coins]
  - click: Files
  - see_table:
      - {Name: prices.txt, Size: 26 B, Last Committer: admin}
  - select: master
    from: Branch filter
  - see_table:
      - {Name: main.py, Size: 15 B}
  - not_see: prices.txt
