server:
  command: ./serve ${port} ${scratch}
  per: scenario
  ready: /v1/admin/
timeouts:
  server: 120s
  navigation: 30s
  scenario: 3m
