name: Find what the holiday cost and download it
steps:
  - open: /
  - click: Journal
  - see: Flat rent
  - fill:
      Filter by tag, payee, ...: "#holiday"
  - press: Enter
  - not_see: Flat rent
  - click: Postings
  - see: 75.00 USD
  - click: {link: Query}
  - fill: {role: textbox, left_of: Submit}
    with: SELECT payee, narration, number WHERE account = 'Expenses:Travel'
  - click: Submit
  - see_table:
      - {payee: Coast Rail, narration: Train to Bergen, number: 75.00}
  - click: CSV
    download: {name: query_result.csv, contains: Coast Rail}
