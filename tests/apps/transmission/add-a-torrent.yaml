name: Add a torrent paused, start it and read its details
steps:
  - open: /
  - see: 5 Transfers
  - click: open   # the open folder in the toolbar
  - see: Upload Torrent Files
  - upload: _data/garden-plan.torrent
    into: Please select a torrent file to upload
  - uncheck: Start when added
  - click: {button: Upload}
  - see: 6 Transfers
    timeout: 15s
  - see: Paused
    in: {row: garden-plan.txt}
    timeout: 15s
  - click: resume   # the round arrow at the end of the row
    in: {row: garden-plan.txt}
  - see: Downloading from 0 of 0 peers
    in: {row: garden-plan.txt}
    timeout: 15s
  - click: garden-plan.txt
  - click: info
  - see: [120.0 kB (4 pieces @ 32.0 KiB), Sample of garden-plan.txt]
