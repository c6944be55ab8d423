steps:
  - open: /
  - fill:
      Username: admin
      Password: airflow-pass
  - click: Sign in
  - see: Welcome
    timeout: 20s
