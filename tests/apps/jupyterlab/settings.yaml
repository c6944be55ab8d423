name: Change how documents are saved, and go dark
steps:
  - open: /
  - fill:
      Password or token: lamp-post-42
  - click: Log in
  - see: [Launcher, rainfall.csv]
    timeout: 60s
  - click: Settings
  - click: Settings Editor
  - fill:
      Search settings…: Document Manager
  - click: Document Manager
    nth: 1
  - see: Length of save interval in seconds
  - fill:
      Autosave Interval: 60
  - check: Ask for confirmation to close a document
  - expect: Autosave Interval
    value: 60
  - click: {text: Settings, left_of: Help}
  - click: Theme
  - click: JupyterLab Dark
  - expect: Ask for confirmation to close a document
    checked: true
