name: Search for a test case and edit it
steps:
  - use: _flows/log-in.yaml
  - click: SEARCH
  - click: Search Test Cases
  - see: Reset a password
  - click: {text: Summary, left_of: Created on}
  - see_sorted: Summary
  - select: P1
    from: Priority
  - fill:
      Test case summary: Pay
  - click: {button: Search, below: Tag}
  - not_see: [Pay by invoice, Reset a password]
  - see_table:
      - {Summary: Pay by card, Priority: P1, Status: CONFIRMED}
  - click: Pay by card
  - see: "TC-1: Pay by card"
  - click: cog
  - click: Edit
  - fill:
      Summary: Pay by debit card
  - select: P3
    from: Priority
  - click: Save
  - see: ["TC-1: Pay by debit card", "Priority: P3"]
