server:
  command: ./serve ${port} ${scratch}
timeouts:
  server: 120s
  navigation: 30s
  scenario: 3m
# The app's own script throws these on the organisers' sign-in page, and at a half-typed colour.
ignore: [onReady is not defined, Unknown hex color]
