name: Delete a package and a link
steps:
  - open: /
  - fill:
      Username: manager
      Password: queue-pass-1
  - click: SIGN IN
  - see: Dashboard
  - click: Packages
  - hover: Old podcasts
  - click: {button: trash, right_of: Old podcasts}
  - see: Are you sure you want to delete this package?
  - click: Ok
  - not_see: Old podcasts
  - click: Annual reports
  - see: [report-2024.pdf, report-2025.pdf]
  - click: Delete Link
    nth: 1
  - see: Are you sure you want to delete this link?
  - click: Ok
  - not_see: report-2024.pdf
  - see: report-2025.pdf
  - reload
  - see: Annual reports
  - not_see: Old podcasts
