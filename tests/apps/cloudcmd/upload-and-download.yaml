name: Upload a price list, read it and download it
steps:
  - open: /
  - double_click: reports
    nth: 1
  - see: january.csv
  - click: F9
  - click: Upload
  - upload: _data/prices.txt
    into: Choose Files
  - see: 24b
    in: {row: prices.txt}
  - right_click: prices.txt
  - click: View
  - see: [Price list, Desk lamp 35]
  - click: close
  - not_see: Desk lamp 35
  - right_click: prices.txt
  - click: Download
    download: {name: prices.txt, contains: Desk lamp 35}
