name: Ada runs a query and sorts its result
steps:
  - open: /
  - fill:
      Username: ada
      Password: lamp-post-42
  - click: Log in
  - click: library
  - see: "Database: library"
  - click: SQL
  - fill: {role: textbox, below: Run SQL query/queries on database library}
    with: SELECT * FROM books WHERE pages > 400;
  - click: Go
  - see: Showing rows 0 - 2
  - not_see: Persuasion
  - click: {link: pages}
  - see_table:
      - {title: Dracula}
      - {title: Emma}
      - {title: Middlemarch}
    ordered: true
