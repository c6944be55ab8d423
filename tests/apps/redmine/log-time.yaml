name: Ada logs time on an issue and resolves it
steps:
  - open: /login
  - fill:
      Login: ada
      Password: lamp-post-42
  - click: Login
  - click: Repair the crane
  - click: Log time
  - fill:
      Hours: 2.5
      Comment: Greased the winch
      Activity: Development
  - click: Create
  - see: [Successful creation., "2:30 h"]
  - click: Edit
    nth: 1
  - select: Resolved
    from: Status
  - fill:
      Notes: The crane lifts again.
  - click: Submit
  - see: [Successful update., Status changed from New to Resolved, The crane lifts again.]
  - click: Spent time
    nth: 1
  - see_table:
      - {User: Ada Tester, Activity: Development, Comment: Greased the winch, Hours: "2:30"}
