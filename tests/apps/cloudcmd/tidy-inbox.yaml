name: Rename an invoice and delete temporary files
steps:
  - open: /
  - double_click: inbox
    nth: 1
  - right_click: invoice.txt
  - click: Rename
  - fill: {Rename: invoice-1001.txt}
  - click: OK
  - see: invoice-1001.txt
  - click: cache.tmp
  - click: F8
  - see: Do you really want to delete the selected 1 files/directories?
  - click: OK
  - not_see: cache.tmp
  - right_click: session.tmp
  - click: Delete
  - click: OK
  - click: refresh
    nth: 1
  - not_see: [session.tmp, invoice.txt]
  - see_table:
      - {name: draft.txt, size: 17b}
      - {name: invoice-1001.txt, size: 31b}
