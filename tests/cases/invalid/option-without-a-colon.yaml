steps:
  - see_accessible
    in: {role: main}
