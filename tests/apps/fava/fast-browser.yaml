server:
  command: ./serve ${port} ${scratch}
  per: scenario   # one ledger file, and the editor saves it whole
timeouts:
  server: 90s
  step: 10s
