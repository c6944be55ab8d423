name: Change a recipe and give it a field
steps:
  - open: /
  - click: Tomato soup
  - see: Roast the tomatoes, add stock and blend.
  - click: pencil
    in: Tomato soup
  - see: Draft of 'Tomato soup'
  - fill: Roast the tomatoes, add stock and blend.
    with: Roast the tomatoes with garlic ${unique}.
  - fill:
      field name: serves
      field value: four people
  - click: {button: add, right_of: field value}
  - see: "serves:"
  - click: check
  - not_see: Draft of 'Tomato soup'
  - see: Roast the tomatoes with garlic ${unique}.
  - click: more
    in: Tomato soup
  - click: info
  - see: four people
    in: {row: serves}
