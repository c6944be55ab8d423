name: Submit a claim with a receipt
steps:
  - open: /
  - fill:
      Email: manager@example.com
      Password: desk-pass-1
  - click: Sign in
  - see: Signed in as manager
  - click: New claim
  - fill: {Title: Editing workshop}
  - select: Training
    from: Category
  - fill:
      Amount: "250.00"
      Date: 2026-03-18
      Notes: Two days
  - check: Own money
  - upload: _data/receipt.txt
    into: Upload
  - see: receipt.txt
  - click: Submit claim
  - see: Please confirm the claim
  - check: I confirm this is a business expense
  - click: Submit claim
  - see: Submitted Editing workshop, paid with own money, receipt receipt.txt
  - click: Expenses
  - see_table:
      - {Title: Editing workshop, Category: Training, Amount: "250.00", Date: 2026-03-18, Status: Pending}
