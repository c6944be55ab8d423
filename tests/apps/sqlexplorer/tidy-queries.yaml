name: Delete one query, and favourite and download another
steps:
  - open: /
  - fill:
      Username: analyst
      Password: analyst-pass
  - click: Log in
  - see: All Queries
  - click: trash
    in: {row: Old stock report}
  - see: Are you sure you want to delete "Old stock report"?
  - click: Delete Query
  - see: All Queries
  - not_see: Old stock report
  - fill:
      Search: product
  - not_see: Orders by status
  - click: heart
    in: {row: Product list}
  - click: download
    in: {row: Product list}
    download: {name: Product_list.csv, contains: Desk lamp}
  - click: Favorites
  - see: [Favorite Queries, Product list]
  - not_see: Orders by status
