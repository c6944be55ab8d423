name: Add a task with an attachment
steps:
  - use: _flows/login.yaml
  - click: tasks
  - click: Create record
  - fill:
      Title: Buy desks
      Notes: Two for the front room
  - select: high
    from: Priority
  - check: Done
  - upload: _data/quote.txt
    into: File attachment
  - see: quote.txt (text/plain, 20 bytes)
  - click: Create record
  - see: [Record created, Records (4)]
  - see_table:
      - {Title: Buy desks, Priority: high, Done: "true"}
  - click: pencil
    in: {row: Buy desks}
  - see: quote.txt
    in: Attachment information
  - expect: Title
    value: Buy desks
