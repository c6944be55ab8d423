name: Copied
steps:
  - reload
