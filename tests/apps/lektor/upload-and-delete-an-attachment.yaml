name: Upload an attachment and delete it
steps:
  - open: /admin
  - click: Blog
  - click: Spring Fair
  - see: [Edit "Spring Fair", No attachments]
  - click: Add Attachment
  - see: You can upload a new attachment here.
  - upload: _data/prices.txt
    into: Upload
  - see: ["Progress: 100%", prices.txt (text/plain)]
  - click: prices.txt (text)
  - see: Edit Metadata of Attachment "prices.txt"
  - click: Delete
    in: Attachment Actions
  - see: Do you really want to delete this attachment?
  - click: Yes, delete
  - see: [Edit "Spring Fair", No attachments]
  - not_see: prices.txt
