server:
  command: ./serve ${port} ${scratch}
  per: scenario   # the page saves the whole configuration at once
timeouts:
  server: 90s
  step: 15s
  scenario: 2m
