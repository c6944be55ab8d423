name: Set a name, an avatar and mail preferences
steps:
  - open: /
  - click: Log in
  - fill:
      Username: admin
      Password: forum-pass-1
  - click: Login
  - click: admin
  - click: Profile
  - click: Preferences
  - fill:
      First name: Club
      Last name: Secretary
      Location: Plot 12
  - upload: _data/tomato.png
    into: Avatar
  - select: Weekly
    from: Email notifications
  - uncheck: Email replies
  - click: Save
  - see: Unsupported file format
  - upload: _data/tomato.jpg
    into: Choose File
  - click: Save
  - see: [Your profile has been updated!, Remove avatar]
  - expect: Location
    value: Plot 12
  - expect: Email notifications
    value: Weekly
  - expect: Email replies
    checked: false
  - click: admin
  - click: Profile
  - see: Club Secretary
