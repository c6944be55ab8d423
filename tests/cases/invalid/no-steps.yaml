name: x
step:
  - open: /
