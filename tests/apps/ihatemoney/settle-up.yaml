name: Share a bill in a new project and settle it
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
  - click: Add a new bill
  - fill:
      When?: 2026-03-25
      What?: Ferry
      Who paid?: Ada
      How much?: 60
  - click: Submit
  - see_table:
      - {When?: 2026-03-25, Who paid?: Ada, For what?: Ferry, How much?: 60.00 (30.00 each)}
  - click: Settle
  - see_table:
      - {Who pays?: Bob, To whom?: Ada, How much?: 30.00}
  - click: Register settlement
  - see: Settlement bill has been successfully added
  - not_see: Register settlement
