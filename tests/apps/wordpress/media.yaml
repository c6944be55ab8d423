name: A picture is uploaded, described and deleted
steps:
  - open: /wp-admin/
  - fill:
      Username or Email Address: ada
      Password: made-up-pass
  - click: Log In
  - see: Welcome to WordPress!
  - click: Media
  - click: {text: Add New, right_of: Media Library}
  - upload: _data/pumpkin.png
    into: Select Files
  - see: Showing 1 of 1 media items
  - click: {role: img, below: All media items}
  - see: [Attachment details, 320 by 240 pixels]
  - fill:
      Alternative Text: A round pumpkin
      Caption: Our best ${unique}
  - see: Saved.
  - click: Delete permanently
    dialog: accept
  - see: No media items found
