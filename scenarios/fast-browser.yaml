# Settings for every scenario in this folder.
server:
  command: python3 ../fixtures/server.py --port ${port}
  ready: /health
  # The demo site keeps each visitor's tasks apart, so one server is enough.
  per: run
secrets:
  # The practice account's password is public. Keep a real one out of your project, with {env: NAME}.
  password: {file: _data/password.txt}
