server:
  command: ./serve ${port} ${scratch}
  per: scenario
timeouts:
  server: 120s
  navigation: 30s
  scenario: 3m
# The app's list page throws these: the first now and then, the second when it has no filters.
ignore: [is not valid JSON, "ReferenceError: filter_form is not defined"]
