name: Attach a file, rename it and delete it
steps:
  - use: _flows/log-in.yaml
  - click: Office
  - click: more
  - click: Attachments
  - upload: _data/floor-plan.txt
    into: Choose files to upload
  - fill: {Commit message: Add the floor plan}
  - click: Upload
  - see: "Added attachment(s): floor-plan.txt"
  - see_table:
      - {Filename: floor-plan.txt, Author: Admin, Comment: Add the floor plan}
  - click: pencil
    in: {row: floor-plan.txt}
  - see: Edit floor-plan.txt
  - fill: {New filename: desks.txt}
  - click: Rename
  - see: [Renamed floor-plan.txt to desks.txt, Edit desks.txt]
  - click: Delete
  - see: Deleted desks.txt
  - see_url: /Office/attachments
  - not_see: {link: desks.txt}
