name: Add a package with links and a container file
steps:
  - open: /
  - fill:
      Username: manager
      Password: queue-pass-1
  - click: SIGN IN
  - see: Dashboard
  - click: Add Package
  - fill:
      Name: Conference talks
      Links: "http://127.0.0.1:${port}/media/keynote.mp4\nhttp://127.0.0.1:${port}/media/panel.mp4"
      Password: unzip-me
  - upload: _data/links.txt
    into: File
  - see: links.txt
  - select: Packages
    from: Destination
  - click: {button: Add Package, right_of: Cancel}
  - not_see: Paste your links or upload a container.
  - click: Packages
  - click: Conference talks
  - see: ["Folder: Conference_talks", "Password: unzip-me", links.txt, keynote.mp4, panel.mp4]
