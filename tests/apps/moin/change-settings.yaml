name: Change the display name, time zone and theme
steps:
  - open: /
  - click: Login
  - fill:
      Username: editor
      Password: wiki-pass-42
  - click: Log in
  - see: You are logged in.
  - click: Settings
  - click: Personal
  - fill: {Display-Name: Wiki Editor}
  - select: Europe/Paris
    from: Timezone
  - click: Save
  - see: [Your changes have been saved., Wiki Editor]
  - click: Appearance
  - check: Modernized Theme
  - fill: {History results per page: 25}
  - click: Save
  - see: Your changes have been saved.
  - not_see: Page Trail
  - click: Settings
  - expect: Modernized Theme
    checked: true
  - expect: History results per page
    value: 25
  - click: Personal
  - expect: Timezone
    value: Europe/Paris
  - expect: Display-Name
    value: Wiki Editor
