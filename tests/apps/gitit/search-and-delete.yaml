name: Find a page by searching, and delete it
steps:
  - open: /
  - click: Login / Get an account
  - fill:
      Username: editor
      Password: wiki-pass-42
  - click: {button: Login}
  - see: Logout editor
  - fill: {role: textbox, left_of: {button: Search}}
    with: toner
  - click: Search
  - see: 2 matches found for toner
  - not_see: The fax machine needs toner.
  - click: "[show matches]"
    in: {row: Old Notes}
  - see: The fax machine needs toner.
  - not_see: Spare toner is in the cupboard.
  - click: Old Notes
  - click: Delete this page
  - see: Are you sure you want to delete this page?
  - click: No, keep it!
  - see: The fax machine needs toner.
  - click: Delete this page
  - click: Yes, delete it!
  - see: {heading: Front Page}
  - fill: {role: textbox, left_of: {button: Search}}
    with: toner
  - click: Search
  - see: [1 matches found for toner, Printer Setup]
  - not_see: Old Notes
