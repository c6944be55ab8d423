name: Rename a torrent, then remove it
steps:
  - open: /
  - right_click: city-maps
  - click: Rename…
  - see: Rename torrent
  - fill: {Enter new name: town-maps}
  - click: {button: Rename}
  - see: town-maps
  - not_see: city-maps
  - right_click: town-maps
  - click: Remove From List…
  - see: Remove town-maps?
  - click: Cancel
  - see: 5 Transfers
  - click: remove   # the red sign in the toolbar
  - see: Remove town-maps?
  - click: {button: Remove}
  - see: 4 Transfers
    timeout: 15s
  - not_see: town-maps
