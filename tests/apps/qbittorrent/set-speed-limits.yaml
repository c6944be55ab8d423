name: Set speed limits in the options
steps:
  - open: /
  - fill:
      Username: admin
      Password: Trial-pass-1
  - click: Login
  - see: Garden photos
  - click: Tools
  - click: Options...
  - check: Do not start the download automatically
  - click: Speed
  - fill: {Download: 500}
    in: Global Rate Limits
  - fill: {Upload: 25}
    in: Alternative Rate Limits
  - click: Save
  - see: 500.0 KiB/s
  - not_see: Global Rate Limits
  - click: cog
  - expect: Do not start the download automatically
    checked: true
  - click: Speed
  - expect: Download
    in: Global Rate Limits
    value: 500
  - expect: Upload
    in: Alternative Rate Limits
    value: 25
