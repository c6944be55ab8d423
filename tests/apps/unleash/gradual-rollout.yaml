name: Roll a flag out to a quarter of production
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
  - click: new-checkout
  - see: 0 strategies added
  - click: Add strategy
  - see: Gradual rollout
  - fill:
      Strategy title: Quarter of buyers
      Rollout: 25
  - select: sessionId
    from: Stickiness
  - click: Save strategy
  - click: Save strategy
    in: {dialog: Changing production environment!}
  - see: Strategy created
  - click: production
  - click: Ok, got it!
  - see: [Quarter of buyers, 25%, of your base with sessionId is included]
