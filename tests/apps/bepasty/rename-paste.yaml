name: Rename a paste and change its type
steps:
  - open: /
  - fill: {Password: admin-pass}
  - click: Login
  - click: List all Items
  - click: meeting-notes.txt
  - see: Renew the certificate
  - click: Modify
  - see: Modify Metadata
  - expect: Filename
    value: meeting-notes.txt
  - fill:
      Filename: minutes.md
      Type: text/x-markdown
  - click: OK
  - see: {heading: minutes.md}
  - see: "Type: text/x-markdown"
  - click: List all Items
  - see: text/x-markdown
    in: {row: minutes.md}
  - not_see: meeting-notes.txt
