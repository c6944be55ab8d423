name: A customer is added, corrected and deleted
steps:
  - open: /
  - select: SQLite 3
    from: System
  - fill:
      Username: clerk
      Password: made-up-pass
      Database: shop.db
  - click: Login
  - see: Tables and views
  - click: customers
    in: Tables and views
  - click: New item
  - see: "Insert: customers"
  - fill:
      name: Zoe ${unique}
      email: zoe@example.test
      city: Hull
  - click: Save
  - see: has been inserted
  - click: edit
    in: {row: "Zoe ${unique}"}
  - fill:
      city: Dover
  - click: Save
  - see: Item has been updated
  - see_table:
      - {name: "Zoe ${unique}", city: Dover}
  - check: {role: checkbox}
    in: {row: "Zoe ${unique}"}
  - click: Delete
    dialog: accept
  - see: 1 item has been affected
  - not_see: Zoe ${unique}
