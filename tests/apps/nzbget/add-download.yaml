name: Add an NZB file paused, and find it in the queue
steps:
  - open: /
  - fill:
      Username: admin
      Password: nzb-pass-1
  - click: Login
  - see: Showing records 1-4 from 4
  - click: Add
  - see: Add NZB-Files to Download Queue
  - upload: _data/Sintel-Trailer.nzb
    into: Select files
  - see: Sintel-Trailer
  - select: high
    from: Priority
  - select: Movies
    from: Category
  - check: Add paused
  - click: Submit
  - see: Showing records 1-5 from 5
  - see_table:
      - {Name: Sintel-Trailer, Status: PAUSED, Category: Movies}
  - fill: {Search downloads: Sintel}
  - see: Showing records 1-1 from 1 filtered (total 5)
  - not_see: Debian-Netinst
