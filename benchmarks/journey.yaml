name: Sign in, add a task, finish one, sign out
steps:
  - open: /login
  - fill:
      Email: ada@example.test
      Password: open-sesame-42
  - click: Sign in
  - see: Welcome, Ada
  - fill:
      New task: Bake bread
  - click: Add
  - see: 4 left to do
  - check: Done
    in: {row: Water the plants}
  - see: 3 left to do
  - click: Sign out
  - see: A calm place
