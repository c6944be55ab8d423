name: Attach a file to a product and clone it
steps:
  - open: /_utils/
  - fill:
      Username: admin
      Password: admin-pass-1
  - click: Log In
  - see: You have been logged in.
  - click: products
  - click: {button: pencil, right_of: '"chair"'}
  - click: Upload Attachment
  - upload: _data/prices.txt
    into: Choose File
  - click: Upload Attachment
    in: {dialog: Upload Attachment}
  - see: Document saved successfully.
  - click: View Attachments
    timeout: 15s
  - see: prices.txt - text/plain, 24 bytes
  - click: View Attachments
  - click: Clone Document
  - fill: {"Set new document's ID": armchair}
  - click: Clone Document
    in: {dialog: Clone Document}
  - see: Document has been duplicated.
  - click: Databases
    timeout: 15s
  - see_table:
      - {Name: products, "# of Docs": "6"}
