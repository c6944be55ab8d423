name: A table is created and dropped
steps:
  - open: /
  - select: SQLite 3
    from: System
  - fill:
      Username: clerk
      Password: made-up-pass
      Database: shop.db
  - click: Login
  - see: Tables and views
  - click: Create table
  - fill:
      Table name: notes_${unique}
  - fill: {role: textbox, below: Column name}
    with: id
  - fill: {role: textbox, in: Column name, nth: 2}
    with: label
  - select: text
    from: {role: combobox, in: Type, nth: 2}
  - click: Save
    nth: 1
  - see: Table has been created
  - see_table:
      - {Column: id, Type: integer}
      - {Column: label, Type: text}
  - click: Alter table
  - click: Drop
    dialog: accept
  - see: Table has been dropped
  - not_see: {link: "notes_${unique}"}
