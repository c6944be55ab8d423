name: Start a schedule, search for it and stop it
steps:
  - open: /
  - click: Automation
  - see: [morning_greeting, new_prices]
  - check: {right_of: morning_greeting}
  - click: Runs
  - click: Search
  - type: morning
    into: Search assets, jobs, schedules, sensors…
  - click: morning_greeting
  - see: [Schedule has never run, "7:00:00 AM UTC"]
  - expect: {role: checkbox, below: Running}
    checked: true
  - uncheck: Running
  - not_see: "7:00:00 AM UTC"
  - see: Reset schedule status
