name: Delete one download and bring another back from the history
steps:
  - open: /
  - fill:
      Username: admin
      Password: nzb-pass-1
  - click: Login
  - see: Showing records 1-4 from 4
  - click: QUEUED
    in: {row: Debian-Netinst}
  - click: Delete
  - see: How to delete selected download?
  - click: Delete
    in: {dialog: Downloads}
  - see: Showing records 1-3 from 3
  - click: History
  - see_table:
      - {Name: Debian-Netinst, Status: DELETED, Category: Software}
  - click: Old-Maps
  - click: Actions
  - click: Download Again
  - see: Showing records 1-2 from 2
  - click: Downloads
  - see_table:
      - {Name: Old-Maps, Status: QUEUED}
  - click: Messages
  - see: Old-Maps returned from history back to download queue
