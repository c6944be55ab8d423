name: Create a study with two objectives, then search and sort the list
steps:
  - open: /
  - click: CREATE
  - see: New Study
  - fill: {Study name: cake-recipe}
  - see: '"cake-recipe" is already used'
  - expect: CREATE
    in: {dialog: New Study}
    enabled: false
  - fill: {Study name: oven-tuning}
  - click: ADD
  - select: Maximize
    from: Objective 1
  - click: CREATE
    in: {dialog: New Study}
  - see: [Success to create a study, 4. oven-tuning, "Direction: MINIMIZE, MAXIMIZE"]
  - fill: {Search study: delivery}
  - not_see: 1. cake-recipe
  - select: Sort ascending
    from: Sort descending
  - see_layout: 2. delivery-cost
    left_of: 3. delivery-time
