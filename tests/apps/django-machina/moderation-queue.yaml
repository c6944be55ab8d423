name: Approve one waiting post and turn down another
steps:
  - open: /admin/login/?next=/
  - fill:
      Username: moderator
      Password: garden-pass-1
  - click: Log in
  - click: Moderation queue
  - see: 2 posts found
  - click: Tulip bulbs to swap
  - see: I have forty spare bulbs.
  - click: Approve
  - click: Yes, I'm sure
  - see: This post has been approved successfully.
  - not_see: Tulip bulbs to swap
  - click: Cheap watches for sale
  - click: Disapprove
  - click: Yes, I'm sure
  - see: [This post has been disapproved successfully., No posts awaiting approval.]
  - click: Forum index
  - see_table:
      - {Topics: 2, Posts: 2}
  - see: No posts
    in: {row: Tools}
