name: Make a task with a file attached
steps:
  - open: /
  - click: Login
  - click: New Ticket
  - fill:
      Summary: Galley menu ${unique}
      Type: task
      Milestone: milestone2
  - check: I have files to attach to this ticket
  - click: Create ticket
  - see: Add Attachment to Ticket
  - upload: _data/beans.txt
    into: Choose File
  - fill:
      Description of the file (optional): Notes from the cook
  - click: Add attachment
  - see: [beans.txt, Notes from the cook]
  - click: beans.txt
  - see: Soak the beans overnight.
