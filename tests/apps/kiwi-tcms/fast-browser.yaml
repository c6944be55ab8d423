server:
  command: ./serve ${port} ${scratch}
  per: scenario
timeouts:
  server: 120s
  navigation: 30s
  scenario: 3m
# Every page loads a script of the admin theme without its set-up.
ignore: [grappelli is not defined]
