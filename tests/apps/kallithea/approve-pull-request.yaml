name: Open a pull request and approve it
steps:
  - open: /_admin/login
  - fill:
      Username: admin
      Password: example-pass
  - click: Sign In
  - click: billing
  - click: Options
  - click: Create Pull Request
  - fill:
      Title: A warmer greeting
      Description: Says good morning
  - select: greeting
    from: master
    nth: 1
  - see: Change the greeting
  - click: {button: Create Pull Request}
  - see: [Successfully opened new pull request, "Title: A warmer greeting", Showing 1 commit]
  - fill: {role: textbox, below: Comments are in plain text. Use @username to notify another user.}
    with: Looks fine to me
  - check: Approved
  - click: Comment
  - see: ["2 comments (0 inline, 2 general)", "Status change: Approved", Looks fine to me]
