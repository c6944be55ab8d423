name: Start a database with a collection and a document
steps:
  - open: /
  - fill: {Database Name: library}
  - click: Create Database
  - click: library
  - see: "Viewing Database: library"
  - fill: {Collection Name: books}
  - click: Create collection
  - see: [Collection created!, No documents found.]
  - click: New Document
  - fill: {role: textbox}
    in: {dialog: Add Document}
    with: '{"title": "Garden atlas", "copies": 3}'
  - click: Save
  - see: Document added!
  - see_table:
      - {title: Garden atlas, copies: 3}
  - click: "Database:"
  - click: Del
    in: {row: delete_me}
  - fill: {Type the collection name to proceed.: delete_me}
  - click: Delete
  - see: Collection "delete_me" deleted!
