name: Let the editor edit one section
steps:
  - open: /login
  - fill:
      Username or email: admin
      Password: qwerty
    in: Login
  - click: Log in
  - see: Welcome, Administrator!
  - click: Events
  - click: Share
  - fill:
      Search users and groups: editor
  - click: Search
  - see: Assign local roles
  - check: Editor
    in: {row: Site Editor}
  - click: Apply changes
  - see: Your changes have been saved.
  - expect: Editor
    in: {row: Site Editor}
    checked: true
  - click: Administrator
  - click: Logout
  - see: You have been logged out.
  - open: /login
  - fill:
      Username or email: editor
      Password: editor-pass
    in: Login
  - click: Log in
  - see: Welcome, Site Editor!
  - not_see: Edit
  - click: Events
  - see: [What is on this season., Edit, Actions]
