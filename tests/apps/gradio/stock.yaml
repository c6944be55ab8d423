name: The paper stock is corrected and searched
steps:
  - open: /
  - see: Print studio
  - click: Stock
  - double_click: 45
  - press: Ctrl+A
  - type: 60
  - press: Enter
  - see_table:
      - {Paper: Gloss, Sheets: 60}
  - click: Add up
  - expect: Sheets in all
    value: 480
  - fill:
      Search...: Card
  - see: Card
  - not_see: Matte
