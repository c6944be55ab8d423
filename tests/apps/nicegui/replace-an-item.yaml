name: Add a new item and retire an old one
steps:
  - open: /login
  - fill:
      Email: manager@example.com
      Password: store-room-42
  - click: Sign in
  - click: New item
  - click: Save
  - see: A name is required
  - fill: {Name: PA speaker}
  - select: Audio
    from: Category
  - fill:
      Stock: 2
      Price: 250
  - click: Save
  - see: Added PA speaker
  - click: next
  - see_table:
      - {Name: PA speaker, Category: Audio, Stock: 2, Price: 250}
  - select: "10"
    from: Records per page
  - click: Price
  - see_table:
      - {Name: Stacking chair}
      - {Name: PA speaker}
      - {Name: Projector}
    ordered: true
  - fill: {Search: Video}
  - check: {role: checkbox}
    in: {row: Tripod}
  - see: 1 record selected
  - click: trash
  - see: Delete the selected items?
  - click: Delete
  - see: Deleted 1 item(s)
  - not_see: Tripod
  - see: Projector
