name: Trigger a Dag with parameters
steps:
  - use: _flows/sign-in.yaml
  - click: Dags
  - click: play
    in: {row: invoice_export}
  - see: Trigger Dag - invoice_export
  - select: south
    from: Region
  - fill:
      Row limit: 25
  - check: Dry run
  - click: Advanced Options
  - fill:
      Run ID: december_export
  - click: Trigger
  - not_see: Trigger Dag - invoice_export
  - click: Dag Runs
  - see: 2 Dag Runs
  - see_table:
      - {Dag ID: invoice_export, Dag Run ID: december_export, State: Queued, Triggering User Name: admin}
      - {Dag ID: sales_report, State: Success}
  - select: Queued
    from: All States
  - see: [1 Dag Run, december_export]
  - not_see: sales_report
