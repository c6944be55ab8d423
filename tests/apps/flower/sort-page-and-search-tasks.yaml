name: Sort, page through and search the task history
steps:
  - use: _flows/overview.yaml
  - click: Tasks
  - see: Showing 1 to 15 of 18 tasks
  - click: Name
  - see_sorted: Name
  - click: Next
  - see: Showing 16 to 18 of 18 tasks
  - not_see: shop.add
  - select: "30"
  - see: Showing 1 to 18 of 18 tasks
  - fill: {"state:FAILURE worker:celery@hostname": depot}
  - see: Showing 1 to 1 of 1 tasks (filtered from 18 total tasks)
  - click: 00000015-0000-4000-8000-000000000000
  - see: sent to depot@example.com
    in: {row: Result}
