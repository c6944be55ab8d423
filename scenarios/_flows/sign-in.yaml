# A flow: steps that several scenarios share, with `use`.
inputs:
  email: ada@example.test
steps:
  - open: /login
  - fill:
      Email: ${email}
      Password: ${secrets.password}
  - click: Sign in
  - see: Welcome, Ada
