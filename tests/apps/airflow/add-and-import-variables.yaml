name: Add a variable, overwrite it by import and search
steps:
  - use: _flows/sign-in.yaml
  - click: Admin
  - click: Variables
  - see: No variables found
  - click: Add Variable
  - fill:
      Key: currency
      Value: USD
  - click: Save
  - see_table:
      - {Key: currency, Value: USD}
  - click: Import Variables
  - upload: _data/variables.json
  - see: variables.json
  - click: Overwrite
  - click: Import
  - see: 3 Variables
  - see_table:
      - {Key: currency, Value: EUR}
      - {Key: report_email, Value: reports@example.com}
      - {Key: retry_limit, Value: "3"}
  - fill:
      Search Keys: report
  - see: [1 Variable, report_email]
  - not_see: retry_limit
