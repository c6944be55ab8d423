name: Approve, reject and delete claims
steps:
  - open: /
  - fill:
      Email: manager@example.com
      Password: desk-pass-1
  - click: Sign in
  - see: Signed in as manager
  - click: Approvals
  - see: 3 waiting
  - click: Approve
    in: {row: Train to Leeds}
  - see: 2 waiting
  - click: Reject
    in: {row: Standing desk}
  - see: {dialog: Reject claim}
  - select: Over budget
    from: Reason
  - fill: {Message to the claimant: Ask again in April}
  - click: Confirm rejection
  - see: 1 waiting
  - click: Delete claim
    in: {row: Airport taxi}
  - see: 0 waiting
  - click: History
  - see:
      - Approved Train to Leeds
      - "Rejected Standing desk (Over budget): Ask again in April"
      - Deleted Airport taxi
  - click: Expenses
  - see_table:
      - {Title: Train to Leeds, Status: Approved}
      - {Title: Standing desk, Status: Rejected}
  - not_see: Airport taxi
