name: Ada signs in and out
tags: [smoke]
steps:
  - open: /login
  - fill:
      Email: ada@example.test
      Password: not-the-right-one
  - click: Sign in
  - see: That email or password is wrong
  - fill:
      Password: ${secrets.password}
  - click: Sign in
  - see: Welcome, Ada
  - see_url: /tasks
  - click: Sign out
  - see: A calm place for today's tasks
