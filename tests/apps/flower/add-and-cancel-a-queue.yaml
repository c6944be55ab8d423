name: Have a worker consume a new queue, and then stop
steps:
  - use: _flows/overview.yaml
  - click: orders@example.com
  - click: Queues
  - fill: {New consumer: urgent}
  - click: Add
  - see: add consumer urgent
  - click: Actions
  - click: Refresh
  - see: Successfully refreshed
  - click: Workers
  - click: orders@example.com
  - click: Queues
  - see_table:
      - {Name: celery, Routing key: celery}
      - {Name: urgent, Routing key: urgent}
  - click: Cancel Consumer
    in: {row: urgent}
  - see: no longer consuming from urgent
  - click: Actions
  - click: Refresh
  - see: Successfully refreshed
  - click: Workers
  - click: orders@example.com
  - click: Queues
  - see: Active queues
  - not_see: urgent
