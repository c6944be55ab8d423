name: Report a fault and close it
steps:
  - open: /
  - click: Login
  - see: logged in as ada
  - click: New Ticket
  - fill:
      Summary: Rope frays ${unique}
      Description: The rope on berth four is worn.
      Type: defect
      Priority: critical
      Component: component2
      Keywords: rope
  - click: Create ticket
  - see: [new defect, "Rope frays ${unique}", The rope on berth four is worn.]
  - click: Modify Ticket
  - check: resolve as
  - select: wontfix
    from: resolve as
  - fill:
      Add Comment: The berth is being rebuilt.
  - click: Submit changes
  - see: [closed defect, wontfix, The berth is being rebuilt.]
