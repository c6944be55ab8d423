name: Upload a file, download it and delete it
steps:
  - open: /login
  - fill:
      Username or email: admin
      Password: qwerty
    in: Login
  - click: Log in
  - see: Welcome, Administrator!
  - click: Events
  - click: Add
  - click: File
  - fill:
      Title: Reading list
      Description: Books for the spring
  - upload: _data/reading-list.txt
    into: Select file…
  - click: Save
  - see: [Item was added., Books for the spring]
  - click: Download file
    download: {name: reading-list.txt, contains: Middlemarch}
  - click: Events
  - click: Contents
  - see_table:
      - {Title: Reading list, Type: File}
  - check: {role: checkbox}
    in: {row: Reading list}
  - click: Delete
  - see: Are you sure you want to delete the following items?
  - click: Delete
  - see: Reading list was deleted.
  - not_see: {link: Reading list}
