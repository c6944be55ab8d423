name: An article is written, found and deleted
steps:
  - open: /
  - click: Log in
  - fill:
      Username: ada
      Password: made-up-pass
  - click: Log me in...
  - see: You are now logged in
  - click: {role: button, right_of: {role: button, right_of: Office handbook}}
  - click: New article below Office handbook
  - fill:
      Title: Bikes ${unique}
      Slug: bikes-${unique}
      Contents: Park in the **yard** only
      Summary: First version
  - click: Create article
  - see: New article 'Bikes ${unique}' created
  - see: Park in the yard only
  - click: Home
  - fill:
      Search: ${unique}
  - press: Enter
  - see: Your search returned 1 results
  - click: Bikes ${unique}
  - click: Edit
  - click: Delete article
  - check: Yes, I am sure
  - check: Purge
  - click: Delete article
  - see: now completely gone
