name: Sort and filter the list, and remove a torrent
steps:
  - open: /
  - fill:
      Username: admin
      Password: Trial-pass-1
  - click: Login
  - see: Pictures (2)
  - click: Size
  - see_table:
      - {Name: Lecture notes, Size: 96.0 KiB}
      - {Name: Garden photos, Size: 320.0 KiB}
      - {Name: Harbour photos, Size: 640.0 KiB}
      - {Name: Weather data, Size: 768.0 KiB}
    ordered: true
  - fill: {Filter torrent list...: photos}
  - not_see: [Lecture notes, Weather data]
  - click: Harbour photos
  - click: trash
  - see: Are you sure you want to remove the selected torrents from the transfer list?
  - check: Also permanently delete the files
  - click: {button: Remove, right_of: Cancel}
  - see: Pictures (1)
  - fill: {Filter torrent list...: ""}
  - see: [Lecture notes, Garden photos, Weather data]
  - not_see: Harbour photos
