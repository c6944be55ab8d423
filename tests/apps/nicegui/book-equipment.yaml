name: Book equipment with the wizard
steps:
  - open: /login
  - fill:
      Email: manager@example.com
      Password: store-room-42
  - click: Sign in
  - click: Bookings
  - see: No data available
  - click: New booking
  - select: [Projector, Wireless microphone]
    from: Items
  - click: Next
  - click: {role: button, right_of: Date}
  - see: Mon, May 6
  - click: "5"
  - see: Sun, May 5
  - press: Escape
  - click: Full day
  - check: Deliver
  - click: Next
  - expect: Book
    enabled: false
  - check: I accept the loan terms
  - click: Book
  - see: Booking confirmed
  - see_table:
      - {Items: "Projector, Wireless microphone", Date: 2030-05-05, Length: Full day, Handover: Deliver}
