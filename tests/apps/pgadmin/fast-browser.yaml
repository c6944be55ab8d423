server:
  command: ./serve ${port} ${scratch}
timeouts:
  server: 120s
  navigation: 30s
  scenario: 3m
