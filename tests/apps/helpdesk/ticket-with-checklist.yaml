name: Ada opens a ticket for Grace and gives it a checklist
steps:
  - open: /login/
  - fill:
      Username: ada
      Password: lamp-post-42
  - click: Login
  - click: New Ticket
  - fill:
      Queue: Office
      Summary of the problem: Projector flickers
      Description of your issue: In the big room.
      Case owner: grace
  - click: Submit Ticket
  - see: [Projector flickers, Ticket Opened & Assigned to grace]
  - click: plus
    in: Checklists
  - fill:
      Name: Repair steps
  - click: Add
  - see: Edit Checklist
  - click: Add task
  - fill:
      Description: Swap the cable
  - click: Save
  - see: [Projector flickers, Repair steps]
  - click: {role: button, right_of: Repair steps}
  - see: Swap the cable
