server:
  command: ./serve ${port} ${scratch}
  per: scenario
timeouts:
  server: 120s
  navigation: 30s
  scenario: 3m
# Grappelli's script throws this on Filer's folder pages.
ignore: ["TypeError: Cannot read properties of null (reading 'addEventListener')"]
