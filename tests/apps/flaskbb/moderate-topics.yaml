name: Delete, lock and move topics in moderation mode
steps:
  - use: _flows/sign-in.yaml
  - click: Hobbies
  - click: Moderation Mode
  - check: {role: checkbox}
    in: {row: Cheap bicycle parts}
  - click: Delete
  - see: 1 topics deleted.
  - not_see: Cheap bicycle parts
  - check: {role: checkbox}
    in: {row: Sourdough starter}
  - click: Lock
  - see: 1 topics locked.
  - check: {role: checkbox}
    in: {row: Growing tomatoes}
  - select: Welcome
    from: Move to...
  - click: Move
  - see: Topics moved.
  - not_see: Growing tomatoes
  - click: Forum
    nth: 1
  - click: Welcome
  - see: [Growing tomatoes, Moderation Mode]
