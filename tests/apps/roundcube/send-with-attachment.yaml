name: Send a message with an attachment
steps:
  - open: /
  - fill:
      Username: office@example.com
      Password: office-pass-1
  - click: LOGIN
  - see: Messages 1 to 5 of 5
  - click: Compose
  - type: bill
    into: To
  - click: Billing Team <billing@example.com>
  - fill: {Subject: Budget meeting}
  - fill: {role: textbox, below: Subject}
    with: The agenda is attached.
  - upload: _data/agenda.txt
    into: Attach a file
  - see: agenda.txt (32 B)
  - check: Return receipt
  - select: High
    from: Priority
  - click: Send
  - see: Messages 1 to 5 of 5
  - click: Sent
  - click: Budget meeting
  - see: [To Billing Team, agenda.txt, The agenda is attached.]
