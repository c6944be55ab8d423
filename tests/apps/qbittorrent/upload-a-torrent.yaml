name: Upload a torrent, renamed and paused, into a category
steps:
  - open: /
  - fill:
      Username: admin
      Password: Trial-pass-1
  - click: Login
  - see: Garden photos
  - click: File
  - click: Add Torrent File...
  - see: Upload local torrent
  - upload: _data/recipes.torrent
    into: Choose Files
  - fill: {Rename torrent: Winter recipes}
  - select: Documents
    from: Category
  - uncheck: Start torrent
  - click: Upload Torrents
  - see: Documents (2)
  - see_table:
      - {Name: Winter recipes, Size: 48.0 KiB, Status: Paused}
  - click: Winter recipes
  - click: Content
  - see: [Recipe book, bread.txt, soup.txt]
