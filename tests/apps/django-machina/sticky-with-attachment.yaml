name: Post a sticky topic with an attachment
steps:
  - open: /admin/login/?next=/
  - fill:
      Username: moderator
      Password: garden-pass-1
  - click: Log in
  - click: Vegetables
  - click: New topic
  - fill:
      Subject: Sowing plan
      Message: The plan is attached.
  - select: Sticky
    from: Post topic as
  - click: Attachments
  - upload: _data/sowing-plan.txt
    into: File
  - fill:
      Comment: Spring plan
  - click: Submit
  - see: [This message has been posted successfully., sowing-plan.txt (18 bytes), Spring plan]
  - click: Vegetables
  - see: Sowing plan
  - click: Forum index
  - see: "Total topics: 4"
