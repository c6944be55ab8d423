name: Search for a bookmark and filter by tag
steps:
  - open: /
  - fill:
      Keyword: tomat
  - check: Deep search
  - click: {button: Search, below: Regex}
  - see: [List (1), Growing tomatoes]
  - click: Reset Filters
  - see: List (12)
  - click: Add Filter
  - click: tags
  - fill: {role: textbox, right_of: contain}
    with: recipes
  - click: Apply
  - see: [List (3), Sourdough bread, Lentil soup, Apple pie]
  - not_see: Python tutorial
  - select: not contain
    from: contain
  - fill: {role: textbox, right_of: not contain}
    with: recipes
  - click: Apply
  - see: [List (9), Python tutorial]
  - not_see: Lentil soup
