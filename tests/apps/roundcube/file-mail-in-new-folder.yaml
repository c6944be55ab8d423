name: Create a folder and move mail into it
steps:
  - open: /
  - fill:
      Username: office@example.com
      Password: office-pass-1
  - click: LOGIN
  - see: Messages 1 to 5 of 5
  - click: Settings
  - click: Folders
  - click: Create
  - fill: {Folder name: Receipts}
  - click: Save
  - see: Folder created successfully.
  - click: Mail
  - click: Invoice for April
  - see: The total is 95 euros.
  - click: More
  - click: Move to...
  - click: Receipts
  - see: Message(s) moved successfully.
  - not_see: Invoice for April
  - drag: Password reminder
    to: Receipts
  - see: Messages 1 to 3 of 3
  - click: Receipts
  - see: [Invoice for April, Password reminder, Messages 1 to 2 of 2]
