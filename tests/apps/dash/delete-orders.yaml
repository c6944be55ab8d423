name: Two orders on the second page are deleted
steps:
  - open: /
  - see: 10 orders, 79 items
  - click: {role: button, right_of: Page 1 of 2}
  - see: [9 to 10 of 10, Jo Quinn]
  - check: {role: checkbox}
    in: {row: Ivo Kent}
  - select: 20
    from: Page Size
  - see: 1 to 10 of 10
  - check: {role: checkbox}
    in: {row: Ben Okafor}
  - click: Delete selected
    dialog: {accept: true, see: "Delete the selected orders?"}
  - see: 8 orders, 61 items
  - not_see: [Ben Okafor, Ivo Kent]
