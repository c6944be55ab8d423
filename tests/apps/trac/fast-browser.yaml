server:
  command: ./serve ${port} ${scratch}
http_auth:
  username: ada
  password: lamp-post-42
timeouts:
  server: 90s
  step: 15s
  navigation: 45s
  scenario: 3m
