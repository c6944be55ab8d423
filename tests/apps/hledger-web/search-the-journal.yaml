name: Read the help, then search by description and by date
steps:
  - open: /
  - click: help
  - see: [Keyboard shortcuts, filter on description]
  - click: ×
  - not_see: Keyboard shortcuts
  - fill: {Search: "desc:rent"}
  - press: Enter
  - see: ["General Journal, filtered", January rent, February rent]
  - not_see: Bakery
  - click: close
  - see: Bakery
  - fill: {Search: "date:2024-02"}
  - click: {role: button, right_of: {placeholder: Search}}
  - see: ["General Journal, filtered", Bakery, February rent]
  - not_see: January rent
  - see: $507.25
    in: {row: expenses}
