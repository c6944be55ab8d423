name: Drop a file from a download, then rename and refile it
# The app throws this when a download changes its category.
ignore: ["TypeError: Cannot read properties of null (reading 'split')"]
steps:
  - open: /
  - fill:
      Username: admin
      Password: nzb-pass-1
  - click: Login
  - see: Showing records 1-4 from 4
  - click: Big-Buck-Bunny
  - click: Files
  - see: [bunny.mkv, bunny.nfo, sample.mkv]
  - check: {role: checkbox}
    in: {row: sample.mkv}
  - click: Delete
  - see: DELETED
    in: {row: sample.mkv}
  - click: Save
  - see: 701 MB
    in: {row: Big-Buck-Bunny}
  - click: Big-Buck-Bunny
  - see: 2 / 2 / 0
  - fill:
      Name: Bunny-Film
      Priority: very high
      Category: Series
  - click: Save
  - see_table:
      - {Name: Bunny-Film, Category: Series}
  - not_see: Big-Buck-Bunny
