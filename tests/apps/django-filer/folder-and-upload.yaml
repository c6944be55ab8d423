name: Make a folder and upload a picture into it
steps:
  - open: /admin/
  - fill: {Username: admin, Password: admin-pass}
  - click: Log in
  - click: Folders
  - click: New Folder
  - wait_popup: folder
  - select_tab: folder
  - see: Add new folder
  - fill: {Name: Campaigns}
  - click: Save
  - click: Campaigns
  - upload: _data/poster.png
    into: Upload Files
  - see: 600x400 px
    in: {row: poster.png}
  - click: pencil
    in: {row: poster.png}
  - see: [Change image, PNG Image (image/png)]
  - click: Folder
  - see: (0 folders, 1 file)
    in: {row: Campaigns}
