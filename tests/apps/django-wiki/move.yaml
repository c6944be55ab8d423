name: An old article is moved to the archive
steps:
  - open: /
  - click: Log in
  - fill:
      Username: ada
      Password: made-up-pass
  - click: Log me in...
  - see: You are now logged in
  - click: {role: button, right_of: Office handbook}
  - click: Browse articles in this level »
  - see_table:
      - {Slug: kitchen}
  - click: Add article
  - fill:
      Title: Fax ${unique}
      Slug: fax-${unique}
      Contents: The fax is in the hall.
      Summary: First version
  - click: Create article
  - see: New article 'Fax ${unique}' created
  - click: Edit
  - click: Move article
  - click: {role: button, right_of: Destination}
  - hover: Office handbook
  - click: Archive
  - see: archive/
  - click: Move article
  - see: Article successfully moved!
  - see_url: /archive/fax-*
