name: The front page works on every screen, light and dark
matrix:
  viewport: [phone, desktop]
  theme: [light, dark]
steps:
  - open: /
  - see: {heading: A calm place for today's tasks}
  - click: Get started
  - see_url: /login
