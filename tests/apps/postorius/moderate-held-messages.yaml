name: Discard one held message, and read and accept another
steps:
  - use: _flows/sign-in.yaml
  - click: Garden
  - click: Held messages
  - see_table:
      - {Subject: Cheap watches, Sender: offers@example.com}
  - check: {role: checkbox}
    in: {row: Cheap watches}
  - click: Discard
  - see: The selected messages were discarded
  - not_see: Cheap watches
  - click: Tomato seeds to swap
  - see: Please reply by Friday.
  - click: Accept
    in: {dialog: Tomato seeds to swap}
  - see: [The message was accepted, Spade to borrow]
  - not_see: Tomato seeds to swap
