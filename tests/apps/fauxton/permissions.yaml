name: Give and take away access to a database
steps:
  - open: /_utils/
  - fill:
      Username: admin
      Password: admin-pass-1
  - click: Log In
  - see: You have been logged in.
  - click: lock
    in: {row: orders}
  - fill: {Add Role: sales}
    in: Members
  - click: Add Role
    in: Members
  - see: Database permissions has been updated.
  - fill: {Add User: manager}
    in: Admins
  - click: Add User
    in: Admins
  - see: manager
    in: Admins
  - see: sales
    in: Members
  - click: {role: button, right_of: manager}
  - not_see: manager
  - reload
  - see: sales
    in: Members
  - not_see: manager
