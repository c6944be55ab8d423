server:
  command: ./serve ${port} ${scratch} ${mail_port}
timeouts:
  server: 90s
  step: 15s
  scenario: 3m
never_see: [Traceback, undefined]
