name: Rename a page and move it to the archive
steps:
  - open: /login
  - fill:
      Username or email: admin
      Password: qwerty
    in: Login
  - click: Log in
  - see: Welcome, Administrator!
  - click: Events
  - click: Contents
  - check: {role: checkbox}
    in: {row: Winter sale}
  - click: Rename
  - fill:
      New name: last-winter-sale
      New title: Last winter sale
  - click: Rename
  - see: Your changes have been saved.
  - check: {role: checkbox}
    in: {row: Last winter sale}
  - click: Cut
  - see: Last winter sale was cut.
  - click: Archive
  - click: Actions
  - click: Paste
  - click: Contents
  - see: {heading: Archive}
  - see_table:
      - {Title: Last winter sale, Type: Document, State: Private, Visibility: Visible}
  - click: Events
  - click: Contents
  - see: Book club
  - not_see: Last winter sale
