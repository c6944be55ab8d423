name: Re-rate two movies at once, then delete one
steps:
  - open: /
  - fill:
      Username: admin
      Password: admin-pass-123
  - click: Login
  - see: Welcome to Piccolo Admin
  - click: Movie
  - see: Showing 15 of 17 result(s)
  - click: next
  - see: Showing 2 of 17 result(s)
  - check: {role: checkbox}
    in: {row: The Rise of Skywalker}
  - check: {role: checkbox}
    in: {row: The Phantom Menace}
  - see: 2 selected result(s) on page 2
  - click: Update 2 rows
  - see: Bulk Update
  - select: Rating
    from: Select a column to update
  - fill: {New value: 50}
  - click: Update
  - see_table:
      - {Name: "Star Wars: The Rise of Skywalker", Rating: 50}
      - {ID: 4, Rating: 50}
  - check: {role: checkbox}
    in: {row: The Rise of Skywalker}
  - click: Delete 1 rows
    dialog: accept
  - see: Successfully deleted rows
  - see: Showing 1 of 16 result(s)
  - not_see: The Rise of Skywalker
