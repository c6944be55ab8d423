name: Write a page, publish it and find it as a visitor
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
  - click: Document
  - see: Add Document to Events
  - fill:
      Title: Poetry evening
      Description: An open microphone night
  - type: poetry
    into: Tags
  - press: Enter
  - fill:
      Body: Bring a poem to read aloud.
  - click: Save
  - see: [Item was added., Bring a poem to read aloud., "Tagged with: poetry"]
  - click: Private
  - click: Make Public
  - see: Your changes have been saved.
  - click: Administrator
  - click: Logout
  - see: You have been logged out.
  - fill:
      Search: poem
  - press: Enter
  - see: [Search Results, Poetry evening, An open microphone night]
