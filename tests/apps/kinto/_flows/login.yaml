steps:
  - open: /v1/admin/
  - check: Kinto Account Auth
  - fill:
      Username: admin
      Password: admin-pass-1
  - click: Sign in using Kinto Account Auth
  - see: Connected as account:admin
