name: Ada creates a database and a table in it
steps:
  - open: /
  - fill:
      Username: ada
      Password: lamp-post-42
  - click: Log in
  - click: Databases
  - fill:
      Database name: club
  - click: Create
  - see: No tables found in database.
  - fill:
      Table name: members
      Number of columns: 2
  - click: Create
  - fill: {role: textbox, below: Name, nth: 1}
    with: id
  - fill: {role: textbox, below: Name, nth: 2}
    with: nickname
  - select: VARCHAR
    from: {role: combobox, below: Type, nth: 2}
  - fill: {role: textbox, below: Length/Values, nth: 2}
    with: 40
  - click: Save
  - see_table:
      - {Name: id, Type: int(11)}
      - {Name: nickname, Type: varchar(40)}
