skip: Waiting for the new design
steps:
  - open: /nowhere
