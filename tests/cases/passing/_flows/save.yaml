inputs:
  title: untitled
steps:
  - fill: {Title: "${title}"}
  - click: Save note
