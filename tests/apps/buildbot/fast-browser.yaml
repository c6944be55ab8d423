server:
  command: ./serve ${port} ${scratch}
  per: scenario
timeouts:
  server: 120s
  navigation: 30s
  scenario: 3m
# The app does not catch the error of a request that it has cancelled.
ignore: [AxiosError]
