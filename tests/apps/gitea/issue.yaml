name: Report an issue with a label and a milestone, then close it
steps:
  - open: /
  - click: Sign In
  - fill:
      Username or Email Address: ada
      Password: lamp-post-42
  - click: {button: Sign In}
  - see: Repositories
  - open: /ada/tides
  - click: {link: Issues, right_of: Code}
  - click: New Issue
  - fill:
      Title: Wrong pier ${unique}
      Leave a comment: The north pier shows the south pier's times.
  - click: Labels
  - click: bug
  - click: Leave a comment
  - click: Milestone
  - click: Spring
  - click: Create Issue
  - see: ["Wrong pier ${unique}", added the bug label, Spring]
  - fill:
      Leave a comment: Swapped them back.
  - click: Close with Comment
  - see: [closed this issue, Swapped them back.]
