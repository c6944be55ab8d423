name: Run a query in SQL Lab and save it
timeouts: {step: 15s}
steps:
  - use: _flows/sign-in.yaml
  - hover: SQL
  - click: SQL Lab
  - click: Add a new tab
  - see: [Untitled Query 1, Shop, Run a query to display results]
  - fill: {role: textbox, below: Run}
    with: SELECT product, units FROM stock WHERE units > 10
  - click: Run
  - see: 2 rows
  - see_table:
      - {product: Lamp, units: 14}
      - {product: Chair, units: 22}
  - click: Save query
  - fill:
      Name: Well stocked
      Description: More than ten units
    in: {dialog: Save query}
  - click: Save
    in: {dialog: Save query}
  - see: Your query was saved
  - hover: SQL
  - click: Saved Queries
  - see_table:
      - {Name: Well stocked, Description: More than ten units, Database: Shop, Tables: stock}
