name: Add and remove members of a group
steps:
  - open: /
  - fill:
      User Name: admin
      Password: calendar-42
  - click: GO!
  - hover: User Functions
  - click: List Groups
  - click: "1003"
  - see: "Principal: Office Staff"
  - select: Editor
    in: Group Members
  - click: Add
  - see: Adding new member to this Group Principal
  # The page that follows an Add takes no second one.
  - hover: User Functions
  - click: List Groups
  - click: "1003"
  - select: Reviewer
    in: Group Members
  - click: Add
  - see_table:
      - {Display Name: Editor, Is Member of: Office Staff}
      - {Display Name: Reviewer, Is Member of: Office Staff}
  - click: Remove
    in: {row: Editor}
  - see: Member deleted from this Group Principal
  - hover: User Functions
  - click: List Groups
  - see_table:
      - {Name: staff, Has Members: Reviewer}
