name: Report spam, remove it, close the topic and the flag
steps:
  - open: /
  - click: Log in
  - fill:
      Username: admin
      Password: forum-pass-1
  - click: Login
  - click: Sharpening a spade
  - click: report
    nth: 2
  - see: Reporting member's comment
  - select: Spam
    from: Reason
  - fill: {Body: This is an advert.}
  - click: Report
  - click: delete
    nth: 2
  - see: comment was removed
  - not_see: Buy cheap watches at my shop.
  - click: Moderate
  - click: Close topic
  - see: The topic has been locked
  - open: /
  - click: admin
  - click: Admin
  - click: Show menu
  - click: Flags
  - click: moderate
    in: {row: Sharpening a spade}
  - see: This is an advert.
  - check: Is closed
  - click: Save
  - see: The flag has been moderated!
  - not_see: Sharpening a spade
  - click: Closed
  - see: [Closed flags, Sharpening a spade]
