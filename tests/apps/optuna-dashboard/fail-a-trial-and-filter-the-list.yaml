name: Fail a running trial, and filter the list of trials
steps:
  - open: /
  - click: 1. cake-recipe
  - see: cake-recipe (id=1)
  - click: menu
  - click: Trials (List)
  - see: 7 Trials
  - click: Trial 6
  - see: Trial 6 (trial_id=7)
  - click: FAIL TRIAL
  # This version says that the update failed, although it worked.
  - reload
  - see: Fail
    exact: true
  - not_see: Running
  - click: filter
  - click: Complete (6)
  - press: Escape
  - see: 1 Trials
  - not_see: Trial 4
  - click: filter
  - click: Complete (6)
  - click: Best Trial (1)
  - press: Escape
  - see: [1 Trials, Trial 4 (trial_id=5), size 9]
