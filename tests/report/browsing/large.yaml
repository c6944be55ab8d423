name: Two thousand runs can be searched and opened
steps:
  - open: /large.html
  - expect: {css: .steps}
    count: 0
  - press: /
  - press: "7"
  - type: "77.yaml"
  - see: Showing 2 of 2000
    in: {css: header}
  - press: Tab
  - press: Enter
  - expect: {css: .steps tr}
    count: 15
