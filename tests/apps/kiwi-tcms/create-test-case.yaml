name: Create a test case
steps:
  - use: _flows/log-in.yaml
  - click: TESTING
  - click: New Test Case
  - fill:
      Summary: Pay by gift card
  - fill: Default tester
    nth: 1
    with: tester
  - select: CONFIRMED
    from: Status
  - select: P2
    from: Priority
  - check: Automated
  - fill: {role: textbox, below: Template}
    with: Enter the gift card number and pay.
  - fill:
      Notes: Needs a card with credit.
  - click: Save
  - see: "TC-6: Pay by gift card"
  - see:
      - "Default tester: tester"
      - "Status: CONFIRMED"
      - "Priority: P2"
      - "Automated: True"
      - Enter the gift card number and pay.
      - Needs a card with credit.
  - click: SEARCH
  - click: Search Test Cases
  - see_table:
      - {Summary: Pay by gift card, Priority: P2, Automated: "true"}
