name: Grace renames a server and disconnects from it
steps:
  - open: /
  - fill:
      Email Address / Username: grace@example.com
      Password: lamp-post-42
  - click: Login
  - double_click: Servers
  - fill: {role: textbox}
    in: {dialog: Connect to Server}
    with: lamp-post-42
  - click: OK
  - see: Databases
  - right_click: Harbour
  - click: Properties...
  - fill:
      Name: Old pier
      Comments: Retired in spring
  - click: Save
  - right_click: Old pier
  - click: Disconnect from server
  - see: Are you sure you want to disconnect from the server Old pier?
  - click: Disconnect
  - see: Server disconnected
  - see: Please connect to the selected server to view the dashboard
