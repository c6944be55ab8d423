name: Post an announcement, dismiss its banner and remove it
steps:
  - open: /
  - fill:
      Username: admin
      Password: admin-pass-123
  - click: Login
  - see: Welcome to Icinga Web!
  - click: cog
  - click: Announcements
  - click: Create a New Announcement
  - fill:
      Message: Maintenance tonight
      Start: 2020-01-01T09:00
      End: 2040-01-01T09:00
  - click: Create
  - see: Announcement created
  - see_table:
      - {Author: admin, Message: Maintenance tonight, Start: "2020-01-01 09:00:00", End: "2040-01-01 09:00:00"}
  - reload
  - click: Dashboard
  - see: [Welcome to Icinga Web!, Maintenance tonight]
  - click: {button: close, right_of: Maintenance tonight}
  - not_see: Maintenance tonight
  - click: cog
  - click: Announcements
  - click: close
    in: {row: Maintenance tonight}
  - see: Remove Announcement
  - click: "Yes"
  - see: [Announcement removed, No announcements found]
