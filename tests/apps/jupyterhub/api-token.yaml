name: Request an API token and revoke it
steps:
  - open: /hub/home
  - fill:
      Username: admin
      Password: hub-test-password
  - click: Sign in
  - click: Token
  - fill:
      Note: Nightly backup
  - select: 1 Week
    from: Token expires in
  - click: Request new API token
  - see: Your new API Token
  - reload
  - see_table:
      - {Note: Nightly backup, Last used: Never, Expires: in 7 days}
  - click: scopes
    in: {row: Nightly backup}
  - see: inherit
  - click: revoke
    in: {row: Nightly backup}
  - not_see: Nightly backup
  - click: Logout
  - see: {button: Sign in}
