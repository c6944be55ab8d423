name: Create a user, who then logs on
steps:
  - open: /
  - fill:
      User Name: admin
      Password: calendar-42
  - click: GO!
  - hover: User Functions
  - click: Create Principal
  - fill:
      Username: designer
      Change Password: design-42
      Confirm Password: design-42
      Fullname: Designer
      Email Address: designer@example.com
  - select: ISO Format
    from: Date Format Style
  - click: Create
  - see: [Creating new Principal record, "Principal: Designer"]
  - hover: User Functions
  - click: List Users
  - see_table:
      - {Name: designer, Display Name: Designer, EMail: designer@example.com}
  - hover: Home
  - click: Logout
  - see: Log On Please
  - fill:
      User Name: designer
      Password: design-42
  - click: GO!
  - see: You are logged on as designer (Designer)
