name: Write a tagged note and find it again
steps:
  - open: /
  - see: Notes from the kitchen
  - click: plus
  - see: Draft of 'New Tiddler'
  - fill: New Tiddler
    with: Leek pie ${unique}
  - type: Reci
    into: tag name
  - click: Recipes
  - fill:
      Type the text for this tiddler: Bake for forty minutes.
  - click: check
  - not_see: Draft of 'New Tiddler'
  - see: [Bake for forty minutes., Recipes]
  - click: close all
  - not_see: Bake for forty minutes.
  - fill:
      Search: Leek pie
  - see: 1 matches
  - click: Leek pie ${unique}
  - see: Bake for forty minutes.
