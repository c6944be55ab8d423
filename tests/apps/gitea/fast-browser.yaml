server:
  command: ./serve ${port} ${scratch}
timeouts:
  server: 90s
  step: 15s
  navigation: 30s
  scenario: 2m
