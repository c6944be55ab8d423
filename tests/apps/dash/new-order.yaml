name: An order is entered
steps:
  - open: /
  - see: 10 orders, 79 items
  - click: New order
  - fill:
      Customer: Zoe ${unique}
  - select: Wool rug
    from: Product
  - select: South
    from: Region
  - fill:
      Quantity: 3
  - click: Select Date
  - click: 17
  - check: Express
  - click: Add order
  - see: "Added 3 x Wool rug for Zoe ${unique}, due 2027-03-17. Extras: Express."
  - click: Orders
  - see_table:
      - {Customer: "Zoe ${unique}", Region: South, Product: Wool rug, Quantity: 3, Status: Open}
