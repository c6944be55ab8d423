server:
  command: ./serve ${port} ${scratch}
  per: scenario   # the wiki keeps its open notes and drafts on the server
timeouts:
  server: 90s
