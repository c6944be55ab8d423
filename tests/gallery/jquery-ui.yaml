name: jQuery UI's list, suggestions and calendar
steps:
  - open: /jquery-ui.html
  - select: Fast
    from: Speed
  - type: Li
    into: Town
  - click: Lisbon
  - click: {right_of: Day}
  - click: 25
  - see: [speed is Fast., town is Lisbon., day is 03/25/2026.]
