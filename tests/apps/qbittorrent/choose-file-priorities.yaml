name: Raise the priority of one file and skip another
steps:
  - open: /
  - fill:
      Username: admin
      Password: Trial-pass-1
  - click: Login
  - click: Lecture notes
  - click: Content
  - see: [week1.txt, week2.txt, week3.txt]
  - select: High
    from: {role: combobox, right_of: week1.txt}
  - uncheck: {role: checkbox}
    in: {row: week3.txt}
  - see: Do not download
    in: {row: week3.txt}
  - see: Mixed
  - see_table:
      - {Name: Lecture notes, Size: 80.0 KiB, Status: Paused}
    timeout: 10s
  - reload
  - click: Lecture notes
  - click: Content
  - see: High
    in: {row: week1.txt}
  - expect: {role: checkbox}
    in: {row: week3.txt}
    checked: false
