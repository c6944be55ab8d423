name: Change a price and delete a sold-out product
steps:
  - open: /
  - click: shop
  - click: View
    in: {row: products}
  - click: Desk lamp
  - see: "Editing Document: P101"
  - fill: {role: textbox}
    with: "{_id: 'P101', name: 'Desk lamp', category: 'lighting', price: 39, stock: 20}"
  - click: Save
  - see: Document updated!
  - see_table:
      - {name: Desk lamp, price: 39, stock: 20}
  - fill: {Key: price, Value: 11}
  - select: Number
    from: String
  - click: Find
  - see: Delete all 1 documents retrieved
  - click: trash
    in: {row: Stapler}
  - see: Are you sure?
  - click: Delete
  - see: ["Document deleted! _id: P106", No documents found.]
