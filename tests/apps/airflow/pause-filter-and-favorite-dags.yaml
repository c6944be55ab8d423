name: Pause, filter and favorite Dags
steps:
  - use: _flows/sign-in.yaml
  - click: Dags
  - see: 4 Dags
  - uncheck: {role: switch, right_of: log_cleanup}
  - click: Paused
  - see: [1 Dag, log_cleanup]
  - not_see: sales_report
  - click: Reset filter
  - see: 4 Dags
  - select: finance
    from: Filter by tag
  - see: [2 Dags, invoice_export, sales_report]
  - not_see: log_cleanup
  - click: star
    in: {row: invoice_export}
  - click: Home
  - see: [First 10 favorite Dags, invoice_export]
  - not_see: No favorites yet
