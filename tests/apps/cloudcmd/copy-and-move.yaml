name: Copy one document and move another to the backup
steps:
  - open: /
  - double_click: backup
    nth: 2
  - see: /backup/
  - double_click: documents
  - click: agenda.txt
  - click: F5
  - see: Copy "agenda.txt" to
  - click: OK
  - see: {text: agenda.txt, right_of: 33b}
  - click: policy.txt
  - click: F6
  - expect: Rename/Move "policy.txt" to
    value: /backup/
  - click: OK
  - open: /fs/backup/
  - see: [agenda.txt, policy.txt]
  - open: /fs/documents/
  - see: agenda.txt
  - not_see: policy.txt
