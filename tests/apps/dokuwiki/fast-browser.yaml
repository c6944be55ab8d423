server:
  command: ./serve ${port} ${scratch}
timeouts:
  server: 90s
