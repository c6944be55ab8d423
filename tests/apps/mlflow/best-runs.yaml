name: The best runs are found
steps:
  - open: /
  - see: Welcome to MLflow
  - click: {link: Experiments}
  - click: house-prices
  - see: 4 matching runs
  - click: "Sort: Created"
  - click: rmse
  - click: Columns
  - check: depth
  - uncheck: Dataset
  - press: Escape
  - fill: {role: textbox, left_of: Time created}
    with: metrics.rmse < 0.5
  - press: Enter
  - see: 2 matching runs
  - see_table:
      - {Run Name: forest, rmse: 0.42, depth: 8}
      - {Run Name: boosted, rmse: 0.35, depth: 5}
    ordered: true
  - not_see: baseline
