name: Create a database and its first document
steps:
  - open: /_utils/
  - fill:
      Username: admin
      Password: admin-pass-1
  - click: Log In
  - see: You have been logged in.
  - click: Create Database
    timeout: 15s   # the banner covers it for some seconds
  - fill: {Name of database: suppliers}
  - click: Create
  - see: [Database created successfully, No Documents Found]
  - click: {button: plus, right_of: All Documents}
    timeout: 15s
  - click: New Doc
  - see: New Document
  - fill: {role: textbox}
    with: '{"_id": "paper-mill", "email": "sales@example.com"}'
  - click: Create Document
    timeout: 15s
  - see: [Showing document 1 - 1., paper-mill]
  - click: Databases
    timeout: 15s
  - see_table:
      - {Name: suppliers, "# of Docs": "1"}
