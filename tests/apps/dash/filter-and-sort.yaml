name: Northern orders are sorted and exported
steps:
  - open: /
  - see: 10 orders, 79 items
  - click: filter
    in: Region
  - fill:
      Filter...: North
  - see: 1 to 3 of 3
  - click: Order desk
  - not_see: Ben Okafor
  - click: Quantity
  - see_table:
      - {Customer: Hana Roy, Quantity: 1}
      - {Customer: Ada Brook, Quantity: 4}
      - {Customer: Cleo Marsh, Quantity: 7}
    ordered: true
  - click: Export CSV
    download: {name: orders.csv, contains: Hana Roy}
