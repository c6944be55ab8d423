name: Create a Markdown item with tags
steps:
  - open: /
  - click: Login
  - fill:
      Username: editor
      Password: wiki-pass-42
  - click: Log in
  - see: You are logged in.
  - click: Index
  - click: New Item
  - fill: {Item name: TravelPolicy}
  - click: Create
  - see: Create new item named 'TravelPolicy'
  - click: Markdown
  - fill:
      Type your text here: Book trains **two weeks** ahead.
      Comment: First draft
      Tags: travel, office
  - click: Preview
  - see: [Additions are marked like this., Book trains two weeks ahead.]
  - click: OK
  - see: [TravelPolicy (rev 1), Book trains two weeks ahead.]
  - click: Tags
    in: Navigation
  - see: [Global Tags, travel]
  - click: office
  - see: [Items tagged with office, "Total: 3", TravelPolicy]
