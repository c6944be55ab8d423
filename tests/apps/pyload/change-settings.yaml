name: Limit the speed and set up a plugin
steps:
  - open: /
  - fill:
      Username: manager
      Password: queue-pass-1
  - click: SIGN IN
  - see: Dashboard
  - click: Settings
  - click: Download
  - fill:
      Maximum parallel downloads: 5
      Maximum download speed in KiB/s: 2048
  - select: "on"
    from: Limit download speed
  - click: Save
  - see: Settings saved.
  - reload
  - click: Download
  - expect: Maximum parallel downloads
    value: "5"
  - expect: Limit download speed
    value: "on"
  - click: Plugins
  - type: LinkFilter
    into: Name of plugin
  - not_see: AlldebridCom
  - click: LinkFilter
  - see: Filters all added downloader links
  - fill:
      Filter links containing (comma separated): sample,trailer
  - click: Save
  - see: Settings saved.
