name: Change one participant and remove another
steps:
  - open: /
  - fill:
      Project name: Trip ${unique}
      Private code: lamp-post-42
      Email: ada@example.com
    in: Create a new project
  - click: Create
  - see: No bills
  - fill:
      Add participant: Ada
  - click: Add
  - see: Ada has been added
  - fill:
      Add participant: Bob
  - click: Add
  - see: Bob has been added
  - hover: Ada
  - click: edit
    in: {row: Ada}
  - see: Edit this participant
  - fill:
      Name: Ada and Tom
      Weight: 2
  - click: Save
  - see: [has been modified, Ada and Tom, (x2)]
  - hover: Bob
  - click: deactivate
    in: {row: Bob}
  - click: you sure?
  - not_see: {row: Bob}
  - see: Ada and Tom
