name: Ada inserts one row and deletes another
steps:
  - open: /
  - fill:
      Username: ada
      Password: lamp-post-42
  - click: Log in
  - click: garden
  - click: Insert
    in: {row: plants}
  - fill: {role: textbox, in: {row: plant, nth: 1}}
    with: Daisy
  - fill: {role: textbox, in: {row: height, nth: 1}}
    with: 15
  - click: Go
    nth: 1
  - see: 1 row inserted.
  - click: Browse
  - see_table:
      - {plant: Daisy, height: 15}
  - click: Delete
    in: {row: Nettle}
  - see: Do you really want to execute
  - click: OK
  - see: 1 row deleted.
  - not_see: Nettle
