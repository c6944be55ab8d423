name: Change the settings, which last
steps:
  - open: /
  - click: Settings
  - see: User settings
  - select: 24-hour
    from: Hour format
  - select: Dark
    from: Theme
  - uncheck: Enable keyboard shortcuts
  - click: Done
  - not_see: User settings
  - open: /automation
  - click: Settings
  - see: [24-hour, Dark]
    in: {dialog: User settings}
  - expect: Enable keyboard shortcuts
    checked: false
  - expect: Show assets without definitions in catalog
    checked: true
