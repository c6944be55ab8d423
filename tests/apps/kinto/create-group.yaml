name: Create a group with a member
steps:
  - use: _flows/login.yaml
  - click: {button: cog, right_of: office bucket}
  - click: Groups
  - click: Create group
  - see: Create a new group in office bucket
  - fill: {Group id: reviewers}
  - click: plus
    in: members
  - fill: {Member name: "account:editor"}
  - click: Create group
  - see: Edit office/reviewers group attributes
  - click: groups
  - see_table:
      - {Id: reviewers, Members: "account:editor"}
      - {Id: editors, Members: "account:editor"}
