name: Open an issue in a review, and resolve it
steps:
  - open: /account/login/
  - fill:
      Username: tester
      Password: trial-pass-1
  - click: {button: Log in}
  - see: Open incoming and outgoing review requests
  - click: Add a dark theme
  - see: A small change, ready for review.
  - hover: Review
  - click: Add a general comment
  - fill: {Your comment: The contrast is too low.}
  - expect: Open an Issue
    checked: true
  - click: Save
  - see: Reviewing this change
  - click: Publish
  - see: [An issue was opened., "All Issues: 1", The contrast is too low.]
  - click: Fixed
  - see: [The issue has been resolved., There are no open issues]
