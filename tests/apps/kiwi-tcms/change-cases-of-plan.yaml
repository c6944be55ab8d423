name: Add, remove and filter the cases of a plan
steps:
  - use: _flows/log-in.yaml
  - click: Checkout plan
  - see: ["TP-1: Checkout plan", "TC-3: Empty the basket"]
  - type: invoice
    into: Search and add test cases
  - click: "TC-4: Pay by invoice"
  - click: {role: button, right_of: {placeholder: Search and add test cases}}
  - see: CONFIRMED
    in: {row: "TC-4: Pay by invoice"}
  - click: more
    in: {row: "TC-2: Apply a coupon"}
  - click: Delete
  - not_see: Apply a coupon
  - type: Pay
    into: {placeholder: Search}
  - not_see: Empty the basket
  - see: ["TC-1: Pay by card", "TC-4: Pay by invoice"]
