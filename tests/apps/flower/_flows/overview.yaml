steps:
  - open: /
  # The seeded tasks run just after the start.
  - see_table:
      - {Worker: orders@example.com, Status: Online, Active: 1, Processed: 18, Failed: 2, Succeeded: 15}
    timeout: 30s
