name: Add a connection and delete another
steps:
  - use: _flows/sign-in.yaml
  - click: Admin
  - click: Connections
  - see: 1 Connection
  - click: Add Connection
  - fill:
      Connection ID: shop_mail
  - select: Generic
    from: Connection Type
  - fill:
      Description: Outgoing mail
      Host: mail.example.com
      Login: shop
      Password: mail-pass
      Port: 2525
  - click: Save
  - see: 2 Connections
  - see_table:
      - {Connection ID: shop_mail, Connection Type: generic, Host: mail.example.com, Port: "2525"}
  - check: {role: checkbox}
    in: {row: shop_files}
  - see: 1 Selected
  - click: Delete
  - see: You are about to delete the following connection
  - click: Yes, Delete
  - not_see: shop_files
  - see: [1 Connection, shop_mail]
