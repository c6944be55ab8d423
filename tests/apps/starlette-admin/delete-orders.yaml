name: Delete orders and log out
steps:
  - open: /admin/
  - fill:
      Username: admin
      Password: shop-admin-pass
  - click: Sign in
  - see: Welcome to Shop Admin
  - click: Orders
  - check: {role: checkbox}
    in: {row: ORD-1003}
  - check: {role: checkbox}
    in: {row: ORD-1005}
  - click: With selected (2)
  - click: Delete
  - see: Are you sure you want to delete selected items?
  - click: Yes, delete all
  - see: 2 items were successfully deleted.
  - not_see: [ORD-1003, ORD-1005]
  - click: trash
    in: {row: ORD-1002}
  - click: Yes, delete
  - see: The item "ORD-1002" was successfully deleted.
  - see: Showing 1 to 3 of 3 entries
  - click: admin
  - click: Logout
  - see: Login to your account
