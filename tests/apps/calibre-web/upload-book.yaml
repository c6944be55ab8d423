name: A book is uploaded, described and deleted
steps:
  - open: /
  - fill:
      Username: admin
      Password: admin123
  - click: Login
  - see: You are now logged in
  - upload: _data/field-notes.txt
    into: Upload
  - see: Book Title
  - fill:
      Book Title: Hedgerows ${unique}
      Author: Nell Ash
      Publisher: Owl Press
      Description: A year among the hedges.
  - click: star
    in: Rating
    nth: 4
  - click: Save
  - see: [Metadata successfully updated, "Hedgerows ${unique}", Nell Ash, Owl Press, A year among the hedges.]
  - click: Edit Metadata
  - click: Delete Book
  - see: Are you really sure?
  - click: Delete
  - see: Book Successfully Deleted
  - not_see: Hedgerows ${unique}
