name: Upload a CSV file as a new dataset
timeouts: {step: 15s}
steps:
  - use: _flows/sign-in.yaml
  - hover: plus
    nth: 1
  - hover: Data
  - click: Upload CSV to database
  - upload: _data/suppliers.csv
    into: Select
  - see: [suppliers.csv, country, lead_days]
  - select: Shop
    from: Database
  - select: main
    from: Schema
  - fill: {Table name: suppliers}
  - click: Upload
  - see: Data imported
  - click: Datasets
  - see_table:
      - {Name: suppliers, Type: Physical, Database: Shop, Schema: main}
      - {Name: orders, Type: Physical, Database: Shop, Schema: main}
