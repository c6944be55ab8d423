server:
  command: ./serve ${port} ${scratch}
timeouts:
  server: 120s
