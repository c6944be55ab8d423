name: Add a dashlet, rename it and remove it
steps:
  - open: /
  - fill:
      Username: admin
      Password: admin-pass-123
  - click: Login
  - see: Welcome to Icinga Web!
  - click: Dropdown menu
  - click: Add Dashlet
  - fill:
      Url: user/list
      Dashlet Title: All users
      New Dashboard Title: Team
  - click: Add To Dashboard
  - see: [Dashlet created, All users, contractor]
  - click: Dropdown menu
  - click: Settings
  - see: Dashboard Settings
  - click: All users
  - fill: {Dashlet Title: Accounts}
  - click: {button: Update Dashlet}
  - see: Dashlet updated
  - see_table:
      - {Dashlet Name: Accounts, Url: user/list}
  - click: trash
    in: {row: Accounts}
  - click: Confirm Removal
  - see: [Dashlet has been removed from Team, No dashlets added to dashboard]
