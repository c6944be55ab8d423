name: Link to a new page and write it
steps:
  - open: /
  - click: Login / Get an account
  - fill:
      Username: editor
      Password: wiki-pass-42
  - click: {button: Login}
  - see: Logout editor
  - click: edit
  - see: Editing Front Page
  - fill: {role: textbox, above: Description of changes}
    with: Read the [Travel Policy]() first.
  - fill: {Description of changes: Link the policy}
  - click: Preview
  - see: Read the Travel Policy first.
  - click: Save
  - not_see: Editing Front Page
  - click: Travel Policy
  - see: There is no page named 'Travel Policy'
  - click: Create the page 'Travel Policy'
  - fill: {role: textbox, above: Description of changes}
    with: Book trains **two weeks** ahead.
  - fill: {Description of changes: First draft}
  - click: Save
  - see: Book trains two weeks ahead.
  - click: Recent activity
  - see: [First draft, Link the policy]
  - click: All pages
  - see: [Contents, Travel Policy]
