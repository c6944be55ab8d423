name: Change the settings and sign out
steps:
  - open: /login
  - fill:
      Email: manager@example.com
      Password: store-room-42
  - click: Sign in
  - click: Settings
  - fill: {Store name: Town hall}
  - check: Send a weekly digest
  - fill: {Longest loan in days: 14}
  - type: outdoor
    into: Tags
  - press: Enter
  - fill: {Notice for borrowers: Return by noon.}
  - click: Advanced
  - select: GBP
    from: Currency
  - click: Save settings
  - see: Settings saved
  - reload
  - see: [Town hall, indoor, outdoor, "14"]
  - expect: Send a weekly digest
    checked: true
  - expect: Store name
    value: Town hall
  - click: user
  - see: manager@example.com
  - click: Sign out
  - see_url: /login
