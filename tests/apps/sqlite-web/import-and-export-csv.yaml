name: Import suppliers from a CSV file and export them
steps:
  - open: /
  - fill:
      Password: trial-pass-1
  - click: Login
  - click: suppliers
  - click: Import
  - upload: _data/suppliers.csv
    into: Input file
  - select: "No"
    from: Create columns for unrecognized keys?
  - click: {button: Import}
  - see: Successfully imported 2 objects from suppliers.csv.
  - see_table:
      - {company: North Timber, email: timber@example.com}
      - {company: Paper Mill, email: paper@example.com}
      - {company: Steel Works, email: steel@example.com}
  - click: Export
  - see: Export table
  - uncheck: email
  - select: CSV
    from: Format
  - click: {button: Export}
    download: {name: suppliers-export.csv, contains: Paper Mill}
