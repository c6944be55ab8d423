server:
  command: ./serve ${port} ${scratch}
timeouts:
  server: 90s
  navigation: 30s
  scenario: 2m
