name: Create a hidden list, then delete it
steps:
  - use: _flows/sign-in.yaml
  - click: Create New List
  - fill: {List Name: recipes}
  - select: example.com
    from: Mail Host
  - check: Hide this list in list index
  - fill: {Short Description: Cooking together}
  - click: Create list
  - see: [List created, recipes@example.com, Cooking together]
  - click: Lists
  - see_table:
      - {List name: Recipes, Post address: recipes@example.com, Description: Cooking together}
  - click: Recipes
  - click: Delete
  - see: Are you sure you want to permanently delete this list?
  - click: Delete recipes@example.com
  - see: Mailing Lists
  - not_see: recipes@example.com
