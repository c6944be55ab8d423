name: A run is started with other parameters
steps:
  - open: /
  - click: Deployments
  - click: more
    in: {row: morning-tides}
  - click: Custom Run
  - fill:
      Run Name: south-week
      harbour (Optional): South
      days (Optional): 7
  - click: Submit
  - see: south-week scheduled to start now
  - click: View run
  - see: Run has not yet started
  - click: Parameters
  - see: ['"harbour": "South"', '"days": 7']
