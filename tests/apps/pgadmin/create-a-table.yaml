name: Carol creates a table
steps:
  - open: /
  - fill:
      Email Address / Username: carol@example.com
      Password: lamp-post-42
  - click: Login
  - double_click: Servers
  - fill: {role: textbox}
    in: {dialog: Connect to Server}
    with: lamp-post-42
  - click: OK
  - double_click: Databases
  - double_click: Schemas
    then: {see: Aggregates}
  - click: Object
  - click: Create
  - click: Table...
  - fill: {Name: crew}
  - click: Columns
  - click: Add row
  - fill: {below: Name}
    with: badge
  - select: integer
    from: {below: Data type}
  - click: Save
    then: {not_see: Create - Table}
  - click: SQL
  - see: [CREATE TABLE IF NOT EXISTS public.crew, badge integer]
