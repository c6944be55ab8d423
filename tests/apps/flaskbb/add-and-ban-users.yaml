name: Add a moderator and ban a member
steps:
  - use: _flows/sign-in.yaml
  - click: {role: button, right_of: {text: admin, right_of: Inbox}}
  - click: Management
  - click: Users
  - click: Add User
  - fill:
      Username: weaver
      Email address: weaver@example.com
      Password: trial-pass-2
  - select: Moderator
    from: Primary group
  - check: Is active?
  - click: Save
  - see: User added.
  - see_table:
      - {Username: weaver, Posts: "0", Group: Moderator}
      - {Username: cyclist, Group: Member}
  - click: Ban
    in: {row: cyclist}
  - see: Are you sure?
  - click: "Yes"
  - see: User is now banned.
  - see: Banned
    in: {row: cyclist}
  - not_see: weaver
