name: The report arrives after a moment
description: Steps wait by themselves, so there is no pause here.
steps:
  - open: /report
  - click: Build the report
  - see: Your report is ready
  - see: 12 tasks finished
  - not_see: Counting
  - expect: Build the report
    enabled: true
