name: A book is put on a new shelf, and the shelf is deleted
steps:
  - open: /
  - fill:
      Username: admin
      Password: admin123
  - click: Login
  - see: You are now logged in
  - click: Create a Shelf
  - fill:
      Title: Trip ${unique}
  - click: Save
  - see: Shelf Trip ${unique} created
  - fill:
      Search Library: Salt
  - click: Search
  - click: Salt Roads
  - see: Book Details
  - click: Add to shelf
  - click: Trip ${unique}
  - click: Close
  - click: Trip ${unique}
  - see: ["Shelf: 'Trip ${unique}'", Salt Roads]
  - click: Delete this Shelf
  - click: Delete
  - see: Shelf successfully deleted
  - not_see: Trip ${unique}
