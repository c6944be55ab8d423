name: Set seeding and speed limits, and find them kept
steps:
  - open: /
  - see: 5 Transfers
  - click: wrench
  - check: Stop seeding at ratio
  - fill: {role: textbox, right_of: Stop seeding at ratio}
    with: 3
  - click: Speed
  - check: {checkbox: Download (kB/s)}
  - fill: {Download (kB/s): 250}
    in: Speed Limits
  - check: Scheduled Times
  - select: Weekends
    from: On days
  - click: close
  - not_see: Speed Limits
  - reload
  - click: wrench
  - expect: {role: textbox, right_of: Stop seeding at ratio}
    value: 3
  - click: Speed
  - expect: {checkbox: Download (kB/s)}
    checked: true
  - expect: On days
    value: Weekends
