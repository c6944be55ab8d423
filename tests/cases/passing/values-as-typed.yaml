name: Values reach the field as typed
matrix:
  value: [007, 1.10, no, 2026-01-02, "$${value}"]
steps:
  - open: /
  - fill: {Title: "${value}"}
  - click: Save note
    then: {see: "Saved [${value}]"}
