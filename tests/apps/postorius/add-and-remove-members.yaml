name: Subscribe two addresses, then find one and remove it
steps:
  - use: _flows/sign-in.yaml
  - click: Garden
  - click: Mass operations
  - click: Mass subscribe
  - fill:
      Emails to mass subscribe: "library@example.com\nmuseum@example.com"
  - check: Pre Verified
  - select: "No"
    from: Send welcome message
  - click: Subscribe users
  - see: The address museum@example.com has been subscribed to garden@example.com.
  - click: {text: Users, left_of: Templates}
  - click: Members
  - see: List Members (5)
  - fill: {Search members...: museum}
  - click: {role: button, right_of: Search members...}
  - see: List Members (1)
  - check: {role: checkbox}
    in: {row: museum@example.com}
  - click: Remove Selected
  - see: [The selected members have been unsubscribed, library@example.com]
  - not_see: museum@example.com
