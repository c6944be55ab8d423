name: Add a user, who then logs in
steps:
  - open: /login
  - fill:
      Username or email: admin
      Password: qwerty
    in: Login
  - click: Log in
  - see: Welcome, Administrator!
  - click: Administrator
  - click: User Management
  - click: Add user
  - see: Add new user
  - fill:
      Full name: Desk Volunteer
      Email: volunteer@example.com
      Name: volunteer
      Password: volunteer-pass
      Confirm Password: volunteer-pass
  - check: Editor
  - uncheck: Send password registration link.
  - click: {button: Add User}
  - see: Desk Volunteer was added.
  - see: volunteer@example.com
    in: {row: Desk Volunteer}
  - click: Administrator
  - click: Logout
  - see: You have been logged out.
  - open: /login
  - fill:
      Username or email: volunteer
      Password: volunteer-pass
    in: Login
  - click: Log in
  - see: ["Welcome, Desk Volunteer!", Edit]
  - not_see: Share
