name: Upload a calendar and download it again
steps:
  - open: /
  - fill:
      Username: tester
      Password: trial-pass-1
  - click: Next
  - see: "tester's Collections"
  - click: upload
  - see: [Upload Collection, Please select at least one file]
  - upload: _data/audit.ics
    into: File
  - fill: {HREF: audits}
  - click: Upload
  - see: [Uploading audit.ics, Uploaded Successfully!]
  - click: Close
  - see: 1 item in collection
    in: tester/audits
  - hover: tester/audits
  - click: download
    in: tester/audits
    download: {name: Calendar.ics, contains: Safety audit}
