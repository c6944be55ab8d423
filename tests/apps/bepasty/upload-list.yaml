name: Upload two files and gather them in a list
# The app throws this after each upload.
ignore: ["TypeError: _jqXHR.error is not a function"]
steps:
  - open: /
  - fill: {Password: admin-pass}
  - click: Login
  - upload: _data/checklist.txt
    into: drag and drop files here - or click to select files
  - see: checklist.txt (52 B)
  - upload: _data/stock.csv
    into: drag and drop files here - or click to select files
  - see: stock.csv (28 B)
  - fill: {optional list-name: release-files}
  - click: Create List
  - see: {heading: release-files}
  - see: text/csv
    in: {row: stock.csv}
  - click: display
    in: {row: checklist.txt}
  - see: [Release checklist, Tag the version]
  - click: List all Items
  - see: text/x-bepasty-list
    in: {row: release-files}
