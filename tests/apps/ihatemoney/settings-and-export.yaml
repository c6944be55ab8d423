name: Download the bills and rename the project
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
  - click: Add your first bill
  - fill:
      What?: Tent
      Who paid?: Bob
      How much?: 80
  - click: Submit
  - see: The bill has been added
  - click: Trip ${unique}
  - click: Settings
  - click: CSV
    in: Bill items
    download: {contains: Tent}
  - fill:
      Project name: Camp ${unique}
      Enable project history: no
      Current private code: lamp-post-42
  - click: Save changes
  - see: Camp ${unique}
  - not_see: Trip ${unique}
