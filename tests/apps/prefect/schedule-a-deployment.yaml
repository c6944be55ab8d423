name: A deployment gets a schedule, which is then paused
steps:
  - open: /
  - click: Deployments
  - click: nightly-weather
  - click: Schedule
  - fill: {Value: 6}
  - select: Hours
    from: Interval
  - click: Save
  - see: [Deployment schedule created, "Every 6 hours, UTC"]
  - uncheck: {right_of: "Every 6 hours, UTC"}
  - see: Deployment schedule paused
