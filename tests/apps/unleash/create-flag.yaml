name: Create a flag, switch it on and tag it
steps:
  - open: /
  - fill:
      Username or email: admin
      Password: unleash4all
  - click: Sign in
  - click: Got it, let's get started!
  - click: Projects
  - see: My projects
  - click: Default
  - click: New feature flag
  - fill:
      Feature flag name: gift-cards
      Description (optional): Sell gift cards
  - click: Release
  - click: Experiment
  - click: {button: Create feature flag}
  - see: Flag created successfully
  - see: [Sell gift cards, Experiment flag]
  - check: {role: switch, left_of: development}
  - see: Enabled in development
  - click: Add tag
  - type: payments
    into: Select values
  - click: Create new value "payments"
  - click: Save tags
  - see: "simple:payments"
