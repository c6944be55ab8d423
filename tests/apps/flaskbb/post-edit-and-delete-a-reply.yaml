name: Start a topic, then post, edit and delete a reply
steps:
  - use: _flows/sign-in.yaml
  - click: Hobbies
  - click: New Topic
  - fill: {Topic title: Building a bird table}
  - fill: {role: textbox, below: Preview}
    with: Use **cedar** for the roof.
  - click: Post Topic
  - see: [Building a bird table, Use cedar for the roof.]
  - fill: {role: textbox}
    with: Oak lasts longer.
  - click: Reply
    nth: last
  - see: ["#2", Oak lasts longer.]
  - click: Edit this post
    nth: last
  - see: Edit Post
  - fill: {role: textbox}
    with: Larch lasts longer.
  - click: Reply
  - see: [Larch lasts longer., Last modified]
  - not_see: Oak lasts longer.
  - click: Delete this post
  - see: Are you sure?
  - click: "Yes"
  - not_see: Larch lasts longer.
  - see: Use cedar for the roof.
