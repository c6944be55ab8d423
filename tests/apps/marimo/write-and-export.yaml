name: A report gets a new heading and is exported as Markdown
steps:
  - open: /
  - click: report.py
  - wait_popup: report
  - select_tab: report
  - see: There are 14 boats
  - click: {button: Markdown, right_of: Python}
  - type: "## Next steps"
  - press: Ctrl+Enter
  - see: {heading: Next steps}
  - click: menu
  - click: Export…
  - see: Export notebook
  - click: Markdown
    in: {dialog: Export notebook}
  - click: Export Markdown
    download: {name: report.md, contains: Harbour report}
