name: Start a run, tag it and pass two executions
steps:
  - use: _flows/log-in.yaml
  - click: Nightly checkout run
  - see: ["TR-1: Nightly checkout run", IDLE - 3]
  - click: {role: button, right_of: "Started at: -"}
  - not_see: "Started at: -"
  - fill: {role: textbox}
    in: Tags
    with: smoke
  - click: plus
    in: Tags
  - see: smoke
    in: Tags
  - check: {role: checkbox}
    in: {row: Pay by card}
  - check: {role: checkbox}
    in: {row: Apply a coupon}
  - click: menu
    in: Test executions
  - hover: Status
  - click: PASSED
  - see: PASSED
    in: {row: Apply a coupon}
  - see: IDLE - 1
  - open: /
  - see: 67% complete
