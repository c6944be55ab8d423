name: Cancel a deletion, delete the post and refresh the build
steps:
  - open: /admin
  - click: Blog
  - click: Winter Hours
  - see: Edit "Winter Hours"
  - click: {button: Delete, right_of: Save Changes}
  - see: Do you really want to delete this page?
  - click: No, cancel
  - expect: Body
    value: We close early on Fridays.
  - click: {button: Delete, right_of: Save Changes}
  - click: Yes, delete
  - see: [Edit "Blog", Spring Fair]
  - not_see: Winter Hours
  - click: refresh
  - see: This deletes all cached build results
  - click: {button: Refresh Build, left_of: Cancel}
  - see: Done refreshing build!
  - click: Close
  - click: Preview
  - see: Stalls open at nine.
  - not_see: We close early on Fridays.
