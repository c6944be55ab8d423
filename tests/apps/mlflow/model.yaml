name: A model is registered, described and tagged
steps:
  - open: /
  - see: Welcome to MLflow
  - click: Models
  - click: Try it now
  - click: Create Model
  - fill:
      Model name: rent-${unique}
  - click: Create
  - click: Edit
  - fill: {role: textbox, below: Write}
    with: Predicts monthly rents.
  - click: Save
  - see: Predicts monthly rents.
  - click: Tags
    nth: 1
  - fill:
      Name: team
      Value: pricing
  - click: Add
  - see_table:
      - {Name: team, Value: pricing}
  - click: Registered Models
  - see: "team: pricing"
    in: {row: "rent-${unique}"}
