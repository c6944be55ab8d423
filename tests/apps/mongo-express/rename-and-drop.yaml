name: Rename a collection, then drop its database
steps:
  - open: /
  - click: helpdesk
  - click: tickets
  - fill: {placeholder: tickets}
    with: requests
  - click: Rename
  - see: [Collection renamed!, "Viewing Collection: requests"]
  - see_table:
      - {subject: Printer is offline, state: open}
  - click: Mongo Express
  - click: Del
    in: {row: helpdesk}
  - see: You are about to delete whole helpdesk database.
  - fill: {Type the database name to proceed.: helpdesk}
  - click: Delete
  - not_see: helpdesk
  - see: shop
