name: Sort the transfers by size and filter them
steps:
  - open: /
  - see: 5 Transfers
  - see_layout: field-notes.txt
    below: annual-report.txt
  - click: cog
  - hover: Sort Transfers By
  - click: Size
  - see_layout: field-notes.txt
    above: annual-report.txt
  - select: Paused
    from: Show
  - see: [2 Transfers, field-notes.txt, bird-songs]
  - not_see: [annual-report.txt, city-maps, weather-data.csv]
  - type: bird
    into: Filter
  - see: [1 Transfer, bird-songs]
  - not_see: field-notes.txt
