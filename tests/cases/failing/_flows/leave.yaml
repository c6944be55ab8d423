steps:
  - open: /missing?token=abc
