name: Add an editor, who signs in and has no settings
steps:
  - use: _flows/sign-in.yaml
  - click: Settings
  - click: Users
  - click: Add a user
  - fill:
      Username: editor1
      Email: editor1@example.com
      First Name: Night
      Last Name: Desk
      Password: other-pass-456
      Password confirmation: other-pass-456
  - click: {tab: Roles}
  - check: Editors
  - click: Create
  - see: User 'editor1' created.
  - see_table:
      - {Name: Night Desk, Username: editor1}
  - click: {button: admin, below: Help}
  - click: Log out
  - see: You have been successfully logged out.
  - fill:
      Username: editor1
      Password: other-pass-456
  - click: Sign in
  - see: [mysite, Night Desk]
  - not_see: Settings
