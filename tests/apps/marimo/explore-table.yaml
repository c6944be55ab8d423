name: Rows of a table are chosen, sorted and searched
steps:
  - open: /?file=stock.py
  - see: 4 rows, 3 columns
  - check: {role: checkbox}
    in: {row: Lamp}
  - check: {role: checkbox}
    in: {row: Desk}
  - see: [2 selected, "Chosen units: 19"]
  - click: Clear selection
  - see: "Chosen units: 0"
  - hover: {columnheader: price}
  - click: more
    in: {columnheader: price}
  - click: Desc
  - see_sorted: price
    order: descending
  - fill:
      Search...: Chair
  - press: Enter
  - see: 1 row, 3 columns
  - see_table:
      - {item: Chair, units: 4, price: 85}
