name: A work pool is created
steps:
  - open: /
  - click: Work Pools
  - click: Add Work Pool
  - click: Process
  - click: Next
  - fill:
      Name: dockside
      Description (Optional): Runs on the pier
      Flow Run Concurrency (Optional): 4
  - click: Next
  - click: Create Work Pool
  - see: Work pool "dockside" created successfully
  - see: [Your work pool is almost ready!, Runs on the pier]
  - click: Work Queues
  - see_table:
      - {Name: default, Status: Not Ready}
