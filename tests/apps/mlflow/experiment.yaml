name: An experiment is created, renamed and deleted
steps:
  - open: /
  - see: Welcome to MLflow
  - click: {link: Experiments}
  - click: Create
  - fill:
      Experiment Name: trial-${unique}
  - click: Create
  - check: Machine learning
  - click: Confirm
  - see: No runs logged
  - click: {role: button, left_of: Share}
  - click: Rename
  - fill:
      New experiment name: pilot-${unique}
  - click: Save
  - not_see: Rename Experiment
  - click: {role: button, left_of: Machine learning}
  - fill:
      Filter experiments by name: pilot-${unique}
  - press: Enter
  - not_see: house-prices
  - check: {role: checkbox}
    in: {row: "pilot-${unique}"}
  - click: Delete
  - see: Delete 1 Experiment
  - click: Delete
  - see: No experiments found
