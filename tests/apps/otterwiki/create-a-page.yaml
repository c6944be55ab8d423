name: Write, preview and save a new page
steps:
  - use: _flows/log-in.yaml
  - click: Create page
  - fill: {Page name: Parking}
  - click: Create and open in editor
  - see: Markdown Syntax
  - fill: {role: textbox}
    with: Bikes go in the yard.
  - press: Ctrl+A
  - click: bold
  - click: eye
  - see: Bikes go in the yard.
  - click: save
  - see: Save Parking
  - fill: {Commit Message: Add parking rules}
  - click: Save
  - see: [Parking saved., Bikes go in the yard.]
  - see_url: /Parking
  - click: more
  - click: Changelog
  - see_table:
      - {Author: Admin, Files: Parking, Commit Message: Add parking rules}
