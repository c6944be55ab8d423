name: Rename the site, grant a privilege and add a user
steps:
  - use: _flows/log-in.yaml
  - click: more
  - click: Settings
  - click: Application Preferences
  - fill: {Site Name: Team Wiki}
  - click: Save Preferences
  - see: [Application Preferences updated., Team Wiki]
  - click: User Management
  - check: Upload
    in: {row: editor@example.com}
  - click: Update Privileges
  - see: editor@example.com allowed upload flag
  - click: Add User
  - fill:
      Name: Reviewer
      eMail: reviewer@example.com
      Password: review-test-1234
      Confirm password: review-test-1234
  - check: Approved
  - click: Add
  - see: Reviewer <reviewer@example.com> added
  - click: User Management
  - see_table:
      - {eMail: reviewer@example.com, Name: Reviewer}
  - expect: Approved
    in: {row: reviewer@example.com}
    checked: true
