name: Change the settings and see that they are kept
steps:
  - open: /
  - see: 1-30 of 30
  - click: cog
  - see: Mailpit settings
  - select: Dark theme
    from: Mailpit theme
  - uncheck: Show HTML check message tab
  - uncheck: Show link check message tab
  - select: Europe/Oslo (GMT+01:00)
    from: Timezone (for date searches)
  - click: Close
  - click: Welcome to the shop
  - see: HTML Source
  - not_see: [HTML Check, Link Check]
  - open: /
  - click: cog
  - expect: Mailpit theme
    value: Dark theme
  - expect: Show HTML check message tab
    checked: false
  - see: Europe/Oslo (GMT+01:00)
