steps:
  - open: /
  - click: login
  - fill:
      Login DN: cn=admin,dc=example,dc=com
      Password: admin-pass-1
  - click: Authenticate
  - see: Successfully logged into server.
