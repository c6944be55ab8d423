server:
  command: ./serve ${port} ${scratch}
  per: scenario   # the open tabs and settings are kept on the server
timeouts:
  server: 90s
  step: 15s
  navigation: 45s
  scenario: 3m
