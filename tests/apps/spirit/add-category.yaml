name: Add a category and rename it
steps:
  - open: /
  - click: Log in
  - fill:
      Username: admin
      Password: forum-pass-1
  - click: Login
  - click: admin
  - click: Admin
  - see: Dashboard
  - click: Show menu
  - click: Categories
  - click: Create Category
  - fill:
      Title: Recipes
      Description: Cooking the harvest
      Color: "#aa5500"
  - expect: Global
    checked: true
  - click: Save
  - see: [Category list, Recipes]
  - click: edit
    in: {row: Recipes}
  - expect: Description
    value: Cooking the harvest
  - fill: {Title: Kitchen}
  - click: Save
  - see: The category has been updated!
  - not_see: Recipes
  - open: /
  - click: All Categories
  - see: Kitchen
