name: Search, filters, the grid and the keyboard lead to a run
steps:
  - open: /mixed.html
  - see_layout: {text: Cart, nth: 1}
    above: {text: Later}
  - not_see: not built yet
  - press: /
  - type: later
  - see: Showing 1 of 7
  - not_see: Cart
  - press: Tab
  - press: Enter
  - see: not built yet
  - fill: {Search: ""}
  - click: 1 flaky
  - see: [Showing 1 of 7, Try 1 failed]
  - not_see: Later
  - click: 1 flaky
  - not_see: opens the phone in the dark
  - click: {link: passed, nth: 2}
    in: {row: "theme: dark"}
  - see: opens the desktop in the dark
  - not_see: opens the phone in the dark
  - reload
  - see: opens the desktop in the dark
