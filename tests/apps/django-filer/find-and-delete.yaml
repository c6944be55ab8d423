name: Find a file, download it and delete it
steps:
  - open: /admin/
  - fill: {Username: admin, Password: admin-pass}
  - click: Log in
  - click: Folders
  - fill: {Search: prices}
  - press: Enter
  - see: found 0 folders and 1 file
  - click: download
    in: {row: old-prices.txt}
    download: {name: old-prices.txt, contains: Contents of old-prices.txt}
  - click: trash
    in: {row: old-prices.txt}
  - see: Are you sure you want to delete the file "old-prices.txt"?
  - click: Yes, I'm sure
  - see: The file "old-prices.txt" was deleted successfully.
  - not_see: {link: old-prices.txt}
  - see: [handbook.txt, press-release.txt]
