name: Write a wiki page, change it and search for it
steps:
  - open: /
  - click: Login
  - see: logged in as ada
  - open: /wiki/Knots${unique}
  - click: Create this page
  - fill: {role: textbox, below: Adjust edit area height}
    with: The bowline holds.
  - fill:
      Comment about this change (optional): First version
  - click: Submit changes
  - see: [Your changes have been saved in version 1, The bowline holds.]
  - click: Edit this page
  - fill: The bowline holds.
    with: The hitch${unique} holds better.
  - check: Page is read-only
  - click: Submit changes
  - see: Your changes have been saved in version 2
  - fill: {role: textbox, left_of: {button: Search}}
    with: hitch${unique}
  - click: {button: Search}
  - see: [Results, 1 of 1, "Knots${unique}"]
