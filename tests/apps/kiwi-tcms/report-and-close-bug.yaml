name: Report a bug, attach a log and close it
steps:
  - use: _flows/log-in.yaml
  - click: TESTING
  - click: New Bug
  - fill:
      Summary: Coupon is applied twice
  - select: "1.0"
    from: Version
  - select: nightly
    from: Build
  - fill:
      Assignee: tester
  - fill: {role: textbox, below: Product}
    with: The discount is taken off twice.
  - click: Save
  - see:
      - "BUG-1: Coupon is applied twice"
      - "Assignee: tester"
      - "Build: nightly"
      - The discount is taken off twice.
  - upload: _data/basket-log.txt
    into: Choose File
  - click: Add attachment
  - see: Your attachment was uploaded
  - see_table:
      - {File: basket-log.txt, Owner: admin}
  - fill: {role: textbox, below: The discount is taken off twice.}
    with: Fixed in the next build.
  - click: {button: Close, right_of: Save}
  - see: [Fixed in the next build., bug closed, Reopen]
