name: Sign in to Django's admin, find a member, look at the groups, sign out
steps:
  - open: /admin/
  - fill:
      Username: keeper
      Password: open-sesame-42
  - click: Log in
  - click: Users
  - see: 31 users
  - fill:
      Search: member17
  - press: Enter
  - see: 1 result
  - click: member17
  - see: Personal info
  - click: {link: Groups}
  - see: 0 groups
  - click: Log out
  - see: Log in again
