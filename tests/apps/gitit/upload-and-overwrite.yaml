name: Upload a file, then replace it
steps:
  - open: /
  - click: Login / Get an account
  - fill:
      Username: editor
      Password: wiki-pass-42
  - click: {button: Login}
  - see: Logout editor
  - click: Upload a file
  - upload: _data/packing.txt
    into: File to upload
  - expect: Name on wiki, including extension
    value: packing.txt
  - fill: {Description of content or changes: Packing list}
  - click: Upload
  - see: [Upload successful, Uploaded 29 bytes]
  - click: Upload a file
  - upload: _data/packing-new.txt
    into: File to upload
  - fill:
      Name on wiki, including extension: packing.txt
      Description of content or changes: Newer list
  - click: Upload
  - see: A file named 'packing.txt' already exists in the repository
  - upload: _data/packing-new.txt
    into: File to upload
  - fill:
      Name on wiki, including extension: packing.txt
  - check: Overwrite existing file
  - click: Upload
  - see: [Upload successful, Uploaded 23 bytes]
  - click: Recent activity
  - see: [Newer list, Packing list]
  - click: All pages
  - see: [Contents, packing.txt]
