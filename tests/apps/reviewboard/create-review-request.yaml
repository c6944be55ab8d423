name: Create and publish a review request
steps:
  - open: /account/login/
  - fill:
      Username: tester
      Password: trial-pass-1
  - click: {button: Log in}
  - see: Open incoming and outgoing review requests
  - click: New Review Request
  - click: (None - File attachments only)
  - click: Create Review Request
  - see: This review request is a draft
  - click: {right_of: Summary}
  - type: Write the release notes
  - press: Enter
  - see: Write the release notes
  - click: {right_of: People}
  - type: coll
  - see: Press Tab to auto-complete.
  - click: colleague
  - click: check
  - see: {link: colleague}
  - click: {right_of: Description}
  - type: Notes for the next release.
  - click: Save
  - click: Publish
  - not_see: This review request is a draft
  - see: Notes for the next release.
  - click: My Dashboard
  - see_table:
      - {Summary: Write the release notes, Owner: tester}
