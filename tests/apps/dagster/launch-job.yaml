name: Launch a job with its own config and a tag
steps:
  - open: /
  - click: Jobs
    nth: 1
  - click: greeting_job
  - click: Launchpad
  - see: No errors
  - double_click: hello
  - type: welcome
  - click: Edit tags
  - fill:
      Tag Key: team
      Tag Value: sales
  - click: Apply
  - see: "team: sales"
  - click: Launch Run
  - see: Success
    timeout: 45s
  - see: The word is welcome
  - click: Runs
    nth: 1
  - see: Success
    in: {row: "team: sales"}
