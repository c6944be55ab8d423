name: Dave corrects a value in a table
steps:
  - open: /
  - fill:
      Email Address / Username: dave@example.com
      Password: lamp-post-42
  - click: Login
  - double_click: Servers
  - fill: {role: textbox}
    in: {dialog: Connect to Server}
    with: lamp-post-42
  - click: OK
  - double_click: Databases
  - double_click: Schemas
  - double_click: Tables
  - right_click: berths
  - click: View/Edit Data
  - click: All Rows
  - double_click: South
  - type: East
  - click: OK
    then: {see: "Changes staged: Updated: 1"}
  - click: Save Data Changes
  - not_see: [Changes staged, South]
  - see: East
