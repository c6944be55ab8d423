name: Search for a topic, track it and untrack it
steps:
  - use: _flows/sign-in.yaml
  - click: Search
  - select: Topic
    from: Content
  - fill: {Criteria: sourdough}
  - click: Search
  - see: Sourdough starter
  - not_see: Growing tomatoes
  - click: Sourdough starter
  - see: Mine smells of vinegar after a week.
  - click: Track Topic
    nth: 1
  - see: Untrack Topic
  - click: {role: button, right_of: {text: admin, right_of: Inbox}}
  - click: Topic Tracker
  - check: {role: checkbox}
    in: {row: Sourdough starter}
  - click: Untrack Topics
  - see: [1 topics untracked., No Topics.]
  - not_see: Sourdough starter
