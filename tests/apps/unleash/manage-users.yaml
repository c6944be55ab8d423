name: Add a viewer and remove the editor
steps:
  - open: /
  - fill:
      Username or email: admin
      Password: unleash4all
  - click: Sign in
  - click: Got it, let's get started!
  - click: Admin settings
  - click: User config
  - click: Users
  - see: Users (2)
  - click: Add new user
  - fill:
      Full name: Support desk
      Email: support@example.com
  - select: Viewer
    from: Role
  - click: Create user
  - see: Team member added
  - wait: 2s  # The app does not fetch the list again any sooner.
  - click: Close
  - see: Users (3)
  - see: Viewer
    in: {row: support@example.com}
  - click: more
    in: {row: editor@example.com}
  - click: Remove user
  - see: Really delete user?
  - click: Delete user
  - see: Users (2)
  - not_see: {row: editor@example.com}
