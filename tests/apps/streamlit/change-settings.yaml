name: Change the team's settings
steps:
  - open: /
  - fill:
      Email: manager@example.com
      Password: desk-pass-1
  - click: Sign in
  - see: Signed in as manager
  - click: Settings
  - see: "Publishing: limit 500 USD, digest off"
  - fill:
      Team name: Design studio
      Claim limit: 750
  - click: EUR
  - click: Notifications
  - expect: Fri
    enabled: false
  - check: Email digest
  - click: Fri
  - click: Save settings
  - see: Settings saved
  - see: "Design studio: limit 750 EUR, digest Mon, Fri"
