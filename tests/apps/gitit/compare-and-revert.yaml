name: Compare two revisions and go back to the older
steps:
  - open: /
  - click: Login / Get an account
  - fill:
      Username: editor
      Password: wiki-pass-42
  - click: {button: Login}
  - see: Logout editor
  - fill: {role: textbox, left_of: Go}
    with: Office Hours
  - click: Go
  - see: The office opens at eleven.
  - click: history
  - see: Changes to Office Hours
  - drag: Add office hours
    to: Open later
  - see: [Changes from, The office opens at nine., The office opens at eleven.]
  - click: revert
  - see: Editing Office Hours
  - click: Save
  - not_see: Editing Office Hours
  - see: The office opens at nine.
  - not_see: eleven
  - click: history
  - see: Revert to
