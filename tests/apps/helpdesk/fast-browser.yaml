server:
  command: ./serve ${port} ${scratch}
timeouts:
  server: 90s
  navigation: 30s
  scenario: 2m
# The app's own scripts throw these on its sign-in page and on a visitor's ticket.
ignore: ["reading 'addEventListener'", $ is not defined]
