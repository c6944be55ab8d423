name: Pause, move, resume and merge two downloads
steps:
  - open: /
  - fill:
      Username: admin
      Password: nzb-pass-1
  - click: Login
  - see: Showing records 1-4 from 4
  - check: {role: checkbox}
    in: {row: Open-Piano-Album}
  - check: {role: checkbox}
    in: {row: Lecture-Series}
  - click: Pause
  - see_table:
      - {Name: Open-Piano-Album, Status: PAUSED}
      - {Name: Lecture-Series, Status: PAUSED}
      - {Name: Debian-Netinst, Status: QUEUED}
  - click: Move selected nzb-files to the top
  - see_table:
      - {Name: Open-Piano-Album}
      - {Name: Lecture-Series}
      - {Name: Debian-Netinst}
    ordered: true
  - click: Resume
  - see: QUEUED
    in: {row: Lecture-Series}
  - click: Merge
  - see: Merge listed downloads?
  - click: Merge
    in: {dialog: Merge Downloads}
  - see: Showing records 1-3 from 3
  - see: 495 MB
    in: {row: Open-Piano-Album}
  - not_see: Lecture-Series
