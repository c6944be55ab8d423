name: Copy a note, then delete the copy
steps:
  - open: /
  - see: Notes from the kitchen
  - click: more
    in: Welcome
  - click: clone
  - see: Draft of 'Welcome 1'
  - fill: Welcome 1
    with: Guests ${unique}
  - click: check
  - see: {heading: "Guests ${unique}"}
  - click: more
    in: Guests ${unique}
  - click: delete
    dialog: {accept: true, see: Do you wish to delete the tiddler}
  - not_see: Guests ${unique}
  - see: Notes from the kitchen
