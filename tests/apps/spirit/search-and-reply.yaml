name: Search for a topic, like an answer, follow and reply
steps:
  - open: /
  - click: Log in
  - fill:
      Username: admin
      Password: forum-pass-1
  - click: Login
  - click: search
  - fill: {Search: tomatoes}
  - click: Search
  - see: Results
  - not_see: Compost smells bad
  - click: When to plant tomatoes
  - click: like (0)
    in: Wait until the last frost has passed.
  - see: remove like (1)
  - click: Notify Me
  - see: Unnotify Me
  - fill: {Write comment...: I start mine indoors in March.}
  - click: Publish
  - see: I start mine indoors in March.
  - open: /
  - click: admin
  - click: Profile
  - see: I start mine indoors in March.
  - click: Likes
  - see: Wait until the last frost has passed.
