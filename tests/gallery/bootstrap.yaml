name: Bootstrap with Font Awesome
steps:
  - open: /bootstrap.html
  - click: Sort
  - click: Name
  - see: order is by name.
  - click: pencil
    in: {row: Fern}
  - see: Fern is edited.
  - click: trash
    in: Fern
  - click: {button: Delete}
  - see: Fern is deleted.
  - fill: {Email: ada@example.test}
  - check: {checkbox: News}
