name: Deactivate a user and then delete them
steps:
  - open: /
  - fill:
      User Name: admin
      Password: calendar-42
  - click: GO!
  - hover: User Functions
  - click: List Users
  - click: "1002"
  - see: "Principal: Reviewer"
  - uncheck: Active
  - click: Apply Changes
  - see: Updating Principal record
  - hover: User Functions
  - click: Inactive Principals
  - see_table:
      - {Name: reviewer, EMail: reviewer@example.com}
  - click: "1002"
  - click: Delete Principal
  - see: Please confirm deletion of the principal
  - click: Confirm Deletion of the Principal
  - see: Principal deleted
  - hover: User Functions
  - click: Inactive Principals
  - see: Calendar Principals
  - not_see: reviewer@example.com
