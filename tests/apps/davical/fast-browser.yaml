server:
  command: ./serve ${port} ${scratch}
  per: scenario
timeouts:
  server: 120s
  navigation: 30s
  scenario: 3m
