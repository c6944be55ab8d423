name: Publish a topic, rename it and find it in its category
steps:
  - open: /
  - click: Log in
  - fill:
      Username: admin
      Password: forum-pass-1
  - click: Login
  - click: Create Topic
  - fill:
      Title: Seed swap on Saturday
      Category: Gardening
      Comment: Bring **spare seeds** to the shed.
  - click: Preview
  - see: Bring spare seeds to the shed.
  - click: Publish
  - see_url: /topic/*/seed-swap-on-saturday/
  - see: [Seed swap on Saturday, Bring spare seeds to the shed.]
  - click: {link: edit, right_of: Seed swap on Saturday}
  - see: Update topic
  - fill: {Title: Seed swap on Sunday}
  - click: Update
  - see: Seed swap on Sunday
  - open: /
  - click: All Categories
  - click: Gardening
  - see: [Seed swap on Sunday, Compost smells bad]
  - not_see: Sharpening a spade
