name: Grow a worker's pool and limit its tasks
known_failure: Flower still lists two processes after the pool has grown
steps:
  - use: _flows/overview.yaml
  - click: orders@example.com
  - fill: {Pool size: 2}
  - click: Grow
  - see: "Growing 'orders@example.com' worker's pool by 2"
  - click: Limits
  - fill: {Rate: 10}
    in: {row: shop.send_invoice}
  - click: Apply
    in: {row: shop.send_invoice}
  - see: new rate limit set successfully
  - fill: {Seconds: 30}
    in: {row: shop.export_catalogue}
  - click: Soft
    in: {row: shop.export_catalogue}
  - see: time limits set successfully
  - click: Actions
  - click: Refresh
  - see: Successfully refreshed
  - click: Workers
  - click: orders@example.com
  - see: {matches: '\d+, \d+, \d+, \d+'}
    in: {row: Processes}
