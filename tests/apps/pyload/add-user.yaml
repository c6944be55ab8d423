name: Add a user, who then signs in
steps:
  - open: /
  - fill:
      Username: manager
      Password: queue-pass-1
  - click: SIGN IN
  - see: Dashboard
  - click: Settings
  - click: Users
  - click: {button: plus, left_of: Submit}
  - see: Create new pyLoad login
  - fill:
      Login: editor
      Password: Editor-pass-22
      Password (repeat): Editor-pass-22
  - select: [STATUS, LIST]
    from: Permissions
  - click: Add
  - see_table:
      - {Name: manager}
      - {Name: editor}
  - click: Logout
  - see: You were successfully logged out.
  - open: /
  - fill:
      Username: editor
      Password: Editor-pass-22
  - click: SIGN IN
  - click: Queue
  - see: [editor, Linux images, Lecture videos]
