name: flatpickr and Tagify
steps:
  - open: /pickers.html
  - type: urgent
    into: Tags
  - press: Enter
  - click: Day
  - click: 18
  - see: [tag is urgent., day is 2026-03-18.]
