name: Upload a study's artifact, download it and delete it
steps:
  - open: /
  - click: 1. cake-recipe
  - see: [cake-recipe (id=1), Best Trial (number=4)]
  - upload: _data/oven-log.txt
    into: Upload a New File
  - see: oven-log.txt
    in: Study Artifacts
  - click: download
    in: Study Artifacts
    download: {name: oven-log.txt, contains: Bake for forty minutes.}
  - click: trash
    in: Study Artifacts
  - see: Are you sure you want to delete an artifact ("oven-log.txt")?
  - click: "YES"
  # This version says that the deletion failed, although it worked.
  - reload
  - see: Upload a New File
  - not_see: oven-log.txt
  - click: DETAILS
  - see: [size 9, mode slow]
