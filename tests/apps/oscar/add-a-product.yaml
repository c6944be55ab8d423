name: The shopkeeper adds a product
steps:
  - open: /accounts/login/
  - fill:
      Email address: ada@example.com
      Password: lamp-post-42
    in: Log In
  - click: {button: Log In}
  - click: Catalog
  - click: Products
  - click: New Product
  - fill:
      Title: Sea Charts
      UPC: "2001"
      Description: Charts of the coast.
  - click: Categories
  - select: Reference
    from: Category
  - click: Stock and pricing
  - select: Harbour Press
    from: Partner
  - fill:
      SKU: SC1
      Num in stock: 20
      Price: "19.50"
  - click: Save
  - see: Created product 'Sea Charts'
  - see_table:
      - {Title: Sea Charts, UPC: "2001", Product type: Book, Stock records: "1"}
