name: Filter for the failed run and delete it
steps:
  - open: /
  - click: Runs
  - see: [greeting_job, prices_job]
  - click: Filter
  - click: Status
  - click: Failure
  - press: Escape
  - press: Escape
  - see: Status is Failure
  - not_see: greeting_job
  - check: {role: checkbox}
    in: {row: prices_job}
  - click: Actions
  - click: Delete 1 run
  - click: Yes, delete 1 run
  - see: Successfully deleted 1 run.
  - click: Done
  - click: close
  - see: greeting_job
  - not_see: prices_job
