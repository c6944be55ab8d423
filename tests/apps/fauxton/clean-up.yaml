name: Delete a cancelled order and an old database
steps:
  - open: /_utils/
  - fill:
      Username: admin
      Password: admin-pass-1
  - click: Log In
  - see: You have been logged in.
  - click: orders
  - click: Table
    timeout: 15s   # the banner covers it for some seconds
  - click: Docs
  - see: cancelled
    in: {row: order-1003}
  - check: {role: checkbox}
    in: {row: order-1003}
  - click: Delete all selected
    dialog: accept
  - see: Successfully deleted your docs
  - not_see: order-1003
  - click: Databases
  - click: trash
    in: {row: old_logs}
  - fill: {role: textbox}
    in: {dialog: Delete Database}
    with: old_logs
  - click: Delete
    in: {dialog: Delete Database}
  - see: The database old_logs has been deleted.
  - see: Showing 1–4 of 4 databases.
  - see_table:
      - {Name: orders, "# of Docs": "2"}
