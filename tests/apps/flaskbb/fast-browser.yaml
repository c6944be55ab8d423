server:
  command: ./serve ${port} ${scratch}
  per: scenario
timeouts:
  server: 120s
  navigation: 30s
  scenario: 3m
# The emoji script is on a host that has closed, so `install` takes it out.
ignore: [twemoji]
