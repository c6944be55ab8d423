name: AG Grid with floating filters
steps:
  - open: /ag-grid.html
  - see_table: [{Plant: Fern, Height: 40}, {Plant: Palm, Height: 210}]
  - fill: {Plant: Pal}
  - not_see: Fern
  - see_table: [{Plant: Palm, Height: 210}]
  - click: Palm
  - see: row is Palm.
