name: A file is attached and downloaded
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
      Title: Cleaning ${unique}
      Slug: cleaning-${unique}
      Contents: See the rota.
      Summary: First version
  - click: Create article
  - see: New article 'Cleaning ${unique}' created
  - click: Attachments
  - see: There are no attachments for this article
  - click: Upload new file
  - fill:
      Description: Who cleans when
  - upload: _data/rota.txt
    into: Choose File
  - click: Upload file
  - see: [rota.txt was successfully added, Who cleans when, 27 bytes]
  - click: rota.txt
    download: {name: rota.txt, contains: Tuesday}
