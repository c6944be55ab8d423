name: Add a dimension to a chart and save a copy to a dashboard
timeouts: {step: 15s}
steps:
  - use: _flows/sign-in.yaml
  - click: {link: Charts}
  - see: 1-3 of 3
  - click: Sales by region
  - see: 3 rows
  - drag: product
    to: Drop columns here or click
  - click: Update chart
  - see: [6 rows, Altered]
  - click: Save
  - check: Save as...
  - fill: {Chart name: Sales in detail}
  - select: Weekly review
    from: Add to dashboard
  - click: Save & go to dashboard
  - see: [Edit dashboard, Sales in detail]
  - see_table:
      - {region: North, product: Desk, SUM(amount): 450}
      - {region: South, product: Lamp, SUM(amount): 60}
  - click: {link: Charts}
  - see_table:
      - {Name: Sales in detail, Type: Table, On dashboards: Weekly review}
