name: Retitle a bookmark, take a tag off and view the record
steps:
  - open: /bookmark/
  - click: pencil
    in: {row: Flask quickstart}
  - see: "Edit Record #2"
  - expect: URL
    value: https://docs.example.com/flask
  - click: ×
    in: python
  - fill:
      Title: Flask handbook
  - click: Save
  - see: Record was successfully saved.
  - not_see: Flask quickstart
  - not_see: python
    in: {row: Flask handbook}
  - click: eye
    in: {row: Flask handbook}
  - see: "View Record #2"
  - fill:
      Filter: Title
  - see: Flask handbook
    in: {dialog: "View Record #2"}
  - not_see: Routing and templates
    in: {dialog: "View Record #2"}
  - click: close
  - not_see: "View Record #2"
