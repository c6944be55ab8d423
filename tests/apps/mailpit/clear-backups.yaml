name: Page through the inbox and clear out the backup reports
steps:
  - open: /
  - see: 1-30 of 30
  - select: "25"
  - click: {role: button, right_of: 1-25 of 30, nth: 2}
  - see: [26-30 of 30, Nightly backup 1 finished]
  - click: Backups
  - see: 1-24 of 24
  - click: Delete all
  - see: This will permanently delete 24 messages matching
  - click: Delete
  - see: 1-6 of 6
  - not_see: Nightly backup
  - click: Mark all read
  - see: This will mark 6 messages as read.
  - click: Confirm
  - expect: Mark all read
    enabled: false
