name: Two runs are compared
steps:
  - open: /
  - see: Welcome to MLflow
  - click: {link: Experiments}
  - click: churn
  - check: {role: checkbox}
    in: {row: linear}
  - check: {role: checkbox}
    in: {row: boosted}
    nth: 1
  - click: Compare
  - see: Comparing 2 Runs from 1 Experiment
  - click: Scatter Plot
  - see: ["X-axis:", "Y-axis:"]
  - click: Visualizations
  - not_see: Scatter Plot
  - see: [linear, boosted]
    in: Run details
  - check: Show diff only
    in: Parameters
  - see: 5
    in: {row: depth}
