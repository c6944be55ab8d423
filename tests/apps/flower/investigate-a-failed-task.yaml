name: Follow a worker's failures to the exception
steps:
  - use: _flows/overview.yaml
  - fill: {celery@hostname or online: orders}
  - see: Showing 1 to 1 of 1 workers (filtered from 2 total workers)
  - not_see: reports@example.com
  - click: {link: "2"}
    in: {row: orders@example.com}
  - see: Showing 1 to 2 of 2 tasks (filtered from 18 total tasks)
  - see_table:
      - {Name: shop.charge_card, UUID: 00000016-0000-4000-8000-000000000000, State: FAILURE}
      - {Name: shop.charge_card, UUID: 00000017-0000-4000-8000-000000000000, State: FAILURE}
  - not_see: shop.add
  - click: 00000016-0000-4000-8000-000000000000
  - see: Task details
  - see: FAILURE
    in: {row: Status}
  - see: card declined for order 1041
    in: {row: Exception}
