name: Bob runs a query and downloads the result
steps:
  - open: /
  - fill:
      Email Address / Username: bob@example.com
      Password: lamp-post-42
  - click: Login
  - double_click: Servers
  - fill: {role: textbox}
    in: {dialog: Connect to Server}
    with: lamp-post-42
  - click: OK
  - double_click: Databases
    then: {see: Schemas}
  - click: Tools
  - click: Query Tool
  - see: No data output. Execute a query to get output.
  - fill: {role: textbox, below: Query History}
    with: SELECT name, length FROM boats WHERE length > 8 ORDER BY name;
  - click: Execute script
  - see: [Heron, "Total rows: 2"]
  - not_see: Puffin
  - click: Save results to file
    download: {contains: Heron}
  - click: Messages
  - see: 2 rows affected
