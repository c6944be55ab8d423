name: Add a product with a tag and a datasheet
steps:
  - open: /admin/
  - fill:
      Username: manager
      Password: shop-pass-1
  - click: Log in
  - click: Products
  - click: plus
  - fill:
      Name: Whiteboard
      Price: "49.90"
  - select: Eco
    from: Tags
  - select: Office Works
    from: Supplier
  - click: Details
  - fill:
      Description: Magnetic and easy to wipe.
  - upload: _data/whiteboard.txt
    into: Datasheet
  - click: Save
  - see: The product "Whiteboard" was added successfully.
  - see_table:
      - {Name: Whiteboard, Supplier: Office Works, Price: "49.90"}
  - click: Whiteboard
  - click: Details
  - see: /media/whiteboard.txt
  - expect: Description
    value: Magnetic and easy to wipe.
