name: Work out a sum in a notebook and save it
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
  - type: 1234*2
  - press: Shift+Enter
  - see: 2468
  - click: save
  - see: Rename file
  - fill: Untitled.ipynb
    with: sums-${unique}.ipynb
  - click: Rename and Save
  - see: sums-${unique}.ipynb
  - click: Kernel
  - click: Restart Kernel and Clear Outputs of All Cells…
  - click: Restart
    in: {dialog: Restart Kernel?}
  - not_see: 2468
