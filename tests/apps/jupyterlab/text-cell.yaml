name: Put a heading in a notebook
steps:
  - open: /
  - fill:
      Password or token: lamp-post-42
  - click: Log in
  - see: [Launcher, rainfall.csv]
    timeout: 60s
  - click: Python 3 (ipykernel)
    in: Notebook
  - see: Python 3 (ipykernel) | Idle
    timeout: 45s
  - type: "# Findings ${unique}"
  - select: Markdown
  - click: play
  - see: {heading: "Findings ${unique}"}
  - see: Cell 2/2
  - click: File
  - click: Save Notebook
  - click: Rename and Save
  - not_see: Rename file
