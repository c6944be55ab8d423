name: Move and lock a topic, and subscribe to another
steps:
  - open: /admin/login/?next=/
  - fill:
      Username: moderator
      Password: garden-pass-1
  - click: Log in
  - click: Vegetables
  - click: Best spade for clay
  - click: {role: button, right_of: {text: Subscribe, nth: 1}}
  - click: Move topic
  - select: "-- Tools"
    from: Select a destination forum
  - check: Lock topic
  - click: Yes, I'm sure
  - see: This topic has been moved successfully.
  - see_url: /forum/tools-4/topic/*
  - click: {role: button, right_of: {text: Subscribe, nth: 1}}
  - see: Unlock topic
  - click: Forum index
  - click: Flowers
  - click: When to prune roses
  - click: Subscribe
  - click: Yes, I'm sure
  - see: [You subscribed to this topic successfully., Unsubscribe]
  - click: Subscriptions
  - see: [1 topic found, When to prune roses]
