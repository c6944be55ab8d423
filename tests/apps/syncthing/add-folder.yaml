name: Add a folder that keeps old versions
steps:
  - open: /
  - see: Unshared
  - click: Add Folder
  - fill:
      Folder Label: Photos ${unique}
      Folder ID: photos-${unique}
  - click: File Versioning
  - select: Simple File Versioning
    from: File Versioning
  - fill:
      Keep Versions: 3
      Clean out after: 30
  - click: Save
  - not_see: Keep Versions
  - see: Photos ${unique}
  - reload
  - see: Unshared
  - click: Photos ${unique}
  - see: Simple File Versioning
    in: {row: File Versioning}
