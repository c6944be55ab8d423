name: A reviewer scores a proposal
steps:
  - open: /orga/
  - fill:
      Email address: ada@example.com
      Password: lamp-post-42
  - click: Log in
  - click: Harbour Days
    then: {see: days until event start}
  - click: menu
  - click: Review
  - click: Knots that hold
  - see: Please give a fair review
  - check: Yes (2)
  - fill:
      What do you think?: Useful for beginners.
  - click: Save
  - see: [Useful for beginners., Delete review]
  - click: Review
  - see_table:
      - {Title: Knots that hold, Your score: "2.0", Reviews: "1"}
