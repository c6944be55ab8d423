name: Ada imports a dump and exports the table as CSV
steps:
  - open: /
  - fill:
      Username: ada
      Password: lamp-post-42
  - click: Log in
  - click: weather
  - see: No tables found in database.
  - click: Import
  - upload: _data/readings.sql
    into: Browse your computer
  - click: {button: Import}
  - see: Import has been successfully finished, 2 queries executed.
  - click: Structure
  - click: Browse
    in: {row: readings}
  - see_table:
      - {town: Bergen, rain: 225}
      - {town: Oslo, rain: 76}
  - click: Export
    nth: 1
  - select: CSV
    from: Format
  - click: {button: Export}
    download: {name: readings.csv, contains: Bergen}
