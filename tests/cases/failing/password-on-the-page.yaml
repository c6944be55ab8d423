steps:
  - open: /
  - fill: {Passphrase: tangerine-42}
  - click: Reveal
  - see: Phrase is hidden
    timeout: 2s
