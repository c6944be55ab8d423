name: Create an address book
steps:
  - open: /
  - fill:
      Username: tester
      Password: trial-pass-1
  - click: Next
  - see: "tester's Collections"
  - click: plus
  - see: Enter the details of your new collection.
  - select: Address book
    from: Type
  - fill:
      HREF: venues
      Title: Venues
      Description: Places for events
  - click: Create
  - see: [Address book, Places for events, No items in collection]
    in: Venues
  - click: Refresh
  - see: Places for events
  - click: Logout
  - see: Sign in
  - not_see: Places for events
