name: Create a group with two members
steps:
  - use: _flows/login.yaml
  - click: {button: plus, left_of: "dc=example,dc=com"}
  - click: ou=groups (2)
  - click: Create a child entry
  - click: "Generic: Posix Group"
  - see: New Posix Group (Step 1 of 1)
  - fill: {Group: artwork}
  - check: Staff Designer (desi)
  - check: Staff Reviewer (revi)
  - click: Create Object
  - see: Do you want to create this entry?
  - see_table:
      - {Attribute: Group, New Value: artwork}
      - {Attribute: GID Number, New Value: "502"}
  - see: [reviewer, designer]
    in: {row: Users}
  - click: Commit
  - see: Creation successful!
  - expect: gidNumber
    value: "502"
  - click: ou=groups (3)
  - see: View 3 children
