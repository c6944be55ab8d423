name: An edit is previewed, saved and taken back
steps:
  - open: /
  - click: Log in
  - fill:
      Username: ada
      Password: made-up-pass
  - click: Log me in...
  - see: You are now logged in
  - open: /_create/
  - fill:
      Title: Parking ${unique}
      Slug: parking-${unique}
      Contents: Parking is free.
      Summary: First version
  - click: Create article
  - see: New article 'Parking ${unique}' created
  - click: Edit
  - fill:
      Contents: Parking costs two pounds.
      Summary: New price
  - click: Preview
  - see: Back to editor
  - wait: 3s  # The app drops a form that is sent again sooner.
  - click: Save changes
  - see: [A new revision of the article was successfully added, Parking costs two pounds.]
  - click: Changes
  - see: New price
  - check: {role: radio}
    in: {row: First version}
  - click: Switch to selected version
  - see: "is now set to display revision #1"
  - click: View
  - see: Parking is free.
  - not_see: two pounds
