name: Build a dashboard and publish it
timeouts: {step: 15s}
steps:
  - use: _flows/sign-in.yaml
  - click: {link: Dashboards}
  - see: 1-3 of 3
  - click: {button: Dashboard}
  - see: Drag and drop components and charts to the dashboard
  - fill: {"[ untitled dashboard ]": Sales board}
  - press: Enter
  - drag: Sales by region
    to: Drag and drop components and charts to the dashboard
  - see: Added
  - click: Save
  - see: This dashboard was saved successfully.
  - see_table:
      - {region: North, SUM(amount): 570}
      - {region: South, SUM(amount): 140}
  - click: Draft
  - see: This dashboard is now published
  - click: {link: Dashboards}
  - see_table:
      - {Name: Sales board, Status: Published}
