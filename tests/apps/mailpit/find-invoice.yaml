name: Find an invoice, inspect it and download it
steps:
  - open: /
  - see: 1-30 of 30
  - fill: {Search mailbox: invoice}
  - press: Enter
  - see: 1-1 of 1
  - click: Invoice 1001
  - see: [The invoice for February is attached., Attachment (1)]
  - click: Headers
  - see: Mime-Version
  - fill: {Filter headers: Return}
  - see: Return-Path
  - not_see: Mime-Version
  - click: Download
  - click: Raw message
    download: {contains: "Subject: Invoice 1001"}
  - click: Text
  - click: invoice-1001.csv
    download: {name: invoice-1001.csv, contains: Desk lamp}
