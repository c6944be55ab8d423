name: Edit a package and move it to the queue
steps:
  - open: /
  - fill:
      Username: manager
      Password: queue-pass-1
  - click: SIGN IN
  - see: Dashboard
  - click: Packages
  - click: Annual reports
  - see: "Folder: Annual_reports"
  - hover: Annual reports
  - click: Edit Package
    in: {row: Annual reports}
  - fill:
      Name: Yearly reports
      Folder: finance
      Password: open-sesame
  - click: Submit
  - see: [Yearly reports, "Folder: finance"]
  - hover: Yearly reports
  - click: Move Package To Queue
    in: {row: Yearly reports}
  - not_see: Yearly reports
  - click: Queue
  - click: Yearly reports
  - see: [Linux images, "Password: open-sesame", report-2025.pdf]
