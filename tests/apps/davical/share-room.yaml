name: Share the board room with a group and by a ticket
steps:
  - open: /
  - fill:
      User Name: admin
      Password: calendar-42
  - click: GO!
  - hover: User Functions
  - click: List Resources
  - click: "1004"
  - see: "Principal: Board Room"
  - select: Office Staff
    in: Principal Grants
  - check: Read
    in: Principal Grants
  - check: Write Data
    in: Principal Grants
  - click: Create
    in: Principal Grants
  - see: Granting new privileges from this Principal
  - see_table:
      - {Display Name: Office Staff, Privileges: "Read, Write Data"}
  - fill: {Expires: 2035-06-30}
  - check: Read Free/Busy Information
    in: Access Tickets
  - click: Create
    in: Access Tickets
  - see: Creating new ticket granting privileges to this Principal
  - see_table:
      - {Target: /boardroom/calendar/, Privileges: Read Free/Busy Information}
  - see: 2035-06-30
    in: Access Tickets
