name: Change the charts' colours, then sort, filter and export the table of trials
steps:
  - open: /
  - click: 1. cake-recipe
  - see: cake-recipe (id=1)
  - click: menu
  - click: Settings
  - select: Seaborn
    from: Light Mode
  - click: close
  - not_see: Plotly Color Scales
  - click: Smart Selection
  - see: 1–7 of 7
  - click: Value
  - click: filter
    in: {columnheader: Param mode}
  - click: slow
  - press: Escape
  - see: 1–3 of 3
  - see_table:
      - {Number: 1, Value: 84, Param mode: fast}
      - {Number: 5, Value: 64, Param mode: fast}
      - {Number: 3, Value: 14, Param mode: fast}
    ordered: true
  - click: DOWNLOAD CSV FILE
    download: {name: cake-recipe.csv}
