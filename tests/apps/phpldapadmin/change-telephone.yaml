name: Change a telephone number and skip another change
steps:
  - use: _flows/login.yaml
  - click: search
  - fill: {Search Filter: uid=editor}
  - click: Search
  - see: ["Entries found: 1", 555-1001]
  - click: uid=editor
  - fill:
      Telephone: 555-2040
      sn: Chief Editor
  - click: Update Object
  - see: Do you want to make these changes?
  - see_table:
      - {Attribute: sn, Old Value: Editor, New Value: Chief Editor}
      - {Attribute: Telephone, Old Value: 555-1001, New Value: 555-2040}
  - check: Skip
    in: {row: Chief Editor}
  - click: Update Object
  - see: An attribute (Telephone) was modified and is highlighted below.
  - expect: Telephone
    value: 555-2040
  - expect: sn
    value: Editor
