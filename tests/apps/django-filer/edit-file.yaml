name: Name a file and hand it to another owner
steps:
  - open: /admin/
  - fill: {Username: admin, Password: admin-pass}
  - click: Log in
  - click: Folders
  - click: Documents
  - click: pencil
    in: {row: handbook.txt}
  - see: Change file
  - fill:
      Name: Staff handbook
      Description: Rules for new staff
  - select: editor
    from: Owner
  - click: Save
  - see_table:
      - {Name: Staff handbook, Owner: editor}
      - {Name: old-prices.txt, Owner: admin}
  - click: Staff handbook
  - expect: Description
    value: Rules for new staff
