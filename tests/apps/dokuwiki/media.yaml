name: Upload a picture and delete it
steps:
  - open: /
  - click: Log In
  - fill:
      Username: ada
      Password: lamp-post-42
  - click: {button: Log In}
  - see: "Logged in as: Ada Byron"
  - click: Media Manager
  - click: Upload
  - upload: _data/flag.png
    into: Select files…
  - fill: flag.png
    with: flag${unique}.png
  - click: {button: Upload}
  - see: {link: "flag${unique}.png"}
  - click: Media Files
  - click: Rows
  - see: 80×60
  - click: flag${unique}.png
  - see: Upload new version
  - click: Delete
    dialog: accept
  - see: has been deleted
