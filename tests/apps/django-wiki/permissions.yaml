name: An article is closed to visitors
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
      Title: Budget ${unique}
      Slug: budget-${unique}
      Contents: For editors only.
      Summary: First version
  - click: Create article
  - see: New article 'Budget ${unique}' created
  - click: Settings
  - select: Editors
    from: Group
  - uncheck: Others read access
  - uncheck: Others write access
  - click: Save changes
    in: Permissions
  - see: Permission settings for the article were updated
  - click: ada
  - click: Log out
  - see: You are no longer logged in
  - open: /budget-${unique}/
  - see: Please log in
  - not_see: For editors only.
