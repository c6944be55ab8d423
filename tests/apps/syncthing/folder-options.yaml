name: Make a folder send only, and ignore temporary files
steps:
  - open: /
  - see: Unshared
  - click: Recipes
  - click: Edit
  - see: Edit Folder (Recipes)
  - click: Ignore Patterns
  - fill:
      Enter ignore patterns, one per line.: "*.tmp"
  - click: Advanced
  - select: Send Only
    from: Folder Type
  - check: Ignore Permissions
  - click: Save
  - not_see: Edit Folder (Recipes)
  - reload
  - see: Unshared
  - click: Recipes
  - see: [Send Only, Reduced by ignore patterns]
