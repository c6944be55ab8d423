name: Search, archive one message and delete another
steps:
  - open: /
  - fill:
      Username: office@example.com
      Password: office-pass-1
  - click: LOGIN
  - see: Messages 1 to 5 of 5
  - fill: {Search...: invoice}
  - press: Enter
  - see: 2 messages found.
  - not_see: Spring newsletter
  - click: Invoice for March
  - see: [The total is 120 euros., march.csv]
  - click: {text: Archive, right_of: Delete}
  - see: [Successfully archived, The total is 95 euros.]
  - click: {role: button, right_of: Search...}
    name: Clear the search with its cross
  - click: Spring newsletter
  - see: The garden opens next week.
  - click: Delete
  - see: Message(s) moved to Trash successfully.
  - see: Messages 1 to 3 of 3
  - click: Trash
  - see: [Spring newsletter, Messages 1 to 1 of 1]
  - click: {text: Archive, below: Trash}
  - see: Invoice for March
  - not_see: Spring newsletter
