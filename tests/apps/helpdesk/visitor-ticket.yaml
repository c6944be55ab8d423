name: A visitor reads an article and then submits a ticket with a file
steps:
  - open: /
  - click: View articles
  - click: Guest wifi
  - see: Ask at the front desk for a voucher.
  - click: New Ticket
  - select: Office
    from: Queue
  - fill:
      Summary of the problem: Scanner stays dark
      Description of your issue: Nothing happens.
  - select: 2. High
    from: Priority
  - upload: _data/scanner-log.txt
    into: Attach File
  - fill:
      Your E-Mail Address: guest@example.com
  - click: Submit Ticket
  - see: [Scanner stays dark, Ticket Opened Via Web, scanner-log.txt]
  - see: 2. High
    in: {row: Priority}
