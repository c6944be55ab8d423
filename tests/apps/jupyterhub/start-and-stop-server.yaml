name: Start a user's server and stop all servers
steps:
  - open: /hub/admin
  - fill:
      Username: admin
      Password: hub-test-password
  - click: Sign in
  - fill:
      Search Users: analyst
  - see: Displaying 1-1 of 1
  - click: Start Server
    in: {row: analyst}
  - see: [Stop Server, Access Server]
    in: {row: analyst}
    timeout: 60s
  - open: /hub/admin
  - check: Only Active Servers
  - see: [Displaying 1-1 of 1, analyst]
  - not_see: teacher
  - click: Stop All
  - see: Displaying 0-0
    timeout: 30s
  - uncheck: Only Active Servers
  - see: Start Server
    in: {row: analyst}
