name: A menu is built and put in order
steps:
  - open: /wp-admin/
  - fill:
      Username or Email Address: ada
      Password: made-up-pass
  - click: Log In
  - see: Welcome to WordPress!
  - click: Appearance
  - click: Menus
  - click: create a new menu
  - fill:
      Menu Name: Footer ${unique}
  - click: Create Menu
  - check: Sample Page
  - click: Add to Menu
  - see: Drag the items into the order you prefer
  - click: Categories
    in: Add menu items
  - check: Vegetables
  - click: Add to Menu
  - drag: {text: Vegetables, in: Menu structure}
    by: {y: -60}
  - click: Save Menu
  - see: Footer ${unique} has been updated
  - see_layout: {text: Vegetables, in: Menu structure}
    above: {text: Sample Page, in: Menu structure}
