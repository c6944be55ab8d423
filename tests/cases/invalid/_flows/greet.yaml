inputs:
  user:
steps:
  - see: ${user} ${oops}
