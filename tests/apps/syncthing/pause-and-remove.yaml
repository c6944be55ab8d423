name: Pause a folder, resume it and remove it
steps:
  - open: /
  - see: Unshared
  - click: Recipes
  - click: Pause
  - see: Paused
  - click: Resume All
  - not_see: Paused
  - reload
  - see: Unshared
  - click: Recipes
  - click: Edit
  - click: Remove
  - see: Are you sure you want to remove folder Recipes?
  - click: "Yes"
  - not_see: Recipes
  - see: Add Folder
