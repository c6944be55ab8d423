name: A book is given a series in the list of books
steps:
  - open: /
  - fill:
      Username: admin
      Password: admin123
  - click: Login
  - see: You are now logged in
  - upload: _data/field-notes.txt
    into: Upload
  - fill:
      Book Title: Ponds ${unique}
  - click: Save
  - see: Metadata successfully updated
  - click: Books List
  - fill: {placeholder: Search}
    with: ${unique}
  - press: Enter
  - see: Showing 1 to 1 of 1 rows
  - click: {role: link, below: {text: Series, right_of: Author Sort}}
  - type: Green ${unique}
  - press: Enter
  - see_table:
      - {Title: "Ponds ${unique}", Series: "Green ${unique}"}
  - fill:
      Search Library: Green ${unique}
  - press: Enter
  - see: [1 Results for, "Ponds ${unique}"]
