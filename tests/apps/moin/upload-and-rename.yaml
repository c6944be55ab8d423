name: Upload a file and rename it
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
  - upload: _data/packing.txt
    into: Choose File
  - see: "File Successfully uploaded: 'packing.txt'."
  - click: Index
  - see_table:
      - {Name: packing.txt, Size: "29", Editor: editor}
  - click: packing.txt
  - see: Bring a charger and a badge.
  - click: Rename
  - fill:
      Target: checklist.txt
      Comment: Clearer name
  - click: OK
  - see: The item "packing.txt" was renamed to "checklist.txt".
  - click: Index
  - see_table:
      - {Name: checklist.txt, Revisions: "2"}
