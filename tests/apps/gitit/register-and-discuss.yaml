name: Get an account and start a discussion
steps:
  - open: /
  - click: Login / Get an account
  - click: click here to get one.
  - fill:
      Username (at least 3 letters or digits): reviewer
      Email (optional, will not be displayed on the Wiki): reviewer@example.com
      Password (at least 6 characters, including at least one non-letter): second-pass-7
      Confirm Password: other-pass-8
  - click: Register
  - see: Password does not match confirmation.
  - fill:
      Username (at least 3 letters or digits): reviewer
      Email (optional, will not be displayed on the Wiki): reviewer@example.com
      Password (at least 6 characters, including at least one non-letter): second-pass-7
      Confirm Password: second-pass-7
  - click: Register
  - see: Logout reviewer
  - click: Categories
  - click: hardware
  - see: "Category: hardware"
  - not_see: Office Hours
  - click: Printer Setup
  - click: discuss
  - click: Create the page '@Printer Setup'
  - fill: {role: textbox, above: Description of changes}
    with: Which cupboard is it?
  - fill: {Description of changes: Ask about toner}
  - click: Save
  - see: Which cupboard is it?
  - click: Recent activity
  - see: "(reviewer): Ask about toner"
