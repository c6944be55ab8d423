name: Add a member of staff to a group and filter by it
steps:
  - open: /admin/
  - fill: {Username: admin, Password: admin-pass}
  - click: Log in
  - click: Users
  - click: Add user
  - fill:
      Username: reviewer
      Password: long-pass-42
      Password confirmation: long-pass-42
  - click: Save
  - see: The user "reviewer" was added successfully.
  - fill: {Email address: reviewer@example.com}
  - check: Staff status
  - select: Editors
    from: Available groups
  - click: {role: button, right_of: Editors}
  - click: Save
  - see: The user "reviewer" was changed successfully.
  - click: Filter
  - select: Editors
    from: Groups
  - see: 1 result
  - see_table:
      - {Username: reviewer, Email address: reviewer@example.com}
  - not_see: editor@example.com
