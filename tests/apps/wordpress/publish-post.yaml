name: A post is written and published
steps:
  - open: /wp-admin/
  - fill:
      Username or Email Address: ada
      Password: made-up-pass
  - click: Log In
  - see: Welcome to WordPress!
  - click: Posts
  - click: {link: Add New, right_of: {heading: Posts}}
  - fill:
      Add title: Harvest ${unique}
  - check: Events
  - type: autumn${unique}
    into: Add new tag
  - press: Enter
  - click: Type / to choose a block
  - type: Pumpkins are ready.
  - click: Publish
  - see: Are you ready to publish?
  - click: {button: Publish, left_of: Cancel}
  - see: is now live
  - click: View Post
  - see: ["Harvest ${unique}", Pumpkins are ready., Categorized as Events, "Tagged autumn${unique}"]
