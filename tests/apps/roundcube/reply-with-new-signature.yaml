name: Set a signature and reply with it
steps:
  - open: /
  - fill:
      Username: office@example.com
      Password: office-pass-1
  - click: LOGIN
  - see: Messages 1 to 5 of 5
  - click: Settings
  - click: Identities
  - click: Front Office <office@example.com>
  - fill:
      Display Name: Reception
      Signature: Open from nine to five
  - click: Save
  - see: [Successfully saved., Reception <office@example.com>]
  - click: Mail
  - click: Printer is repaired
  - see: The printer on floor two works again.
  - click: Reply
  - expect: Subject
    value: "Re: Printer is repaired"
  - expect: From
    value: Reception <office@example.com>
  - click: Send
  - see: Messages 1 to 5 of 5
  - click: Sent
  - click: "Re: Printer is repaired"
  - see: [To Support Desk, Open from nine to five]
