name: A new notebook is run, saved and found again
steps:
  - open: /
  - click: New notebook
  - wait_popup: notebook
  - select_tab: notebook
  - fill: {role: textbox, below: untitled marimo notebook}
    with: 6 * 7
  - press: Ctrl+Enter
  - see: 42
  - click: Save file
  - type: answer.py
    into: filename
  - see: "Save as: answer.py"
  - press: Enter
  - see_url: /?file=answer.py
  - open: /
  - fill:
      Find a notebook: answer
  - see: answer.py
  - not_see: budget.py
