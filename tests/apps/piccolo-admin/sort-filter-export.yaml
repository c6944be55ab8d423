name: Sort and filter the movies, and export them
steps:
  - open: /
  - fill:
      Username: admin
      Password: admin-pass-123
  - click: Login
  - see: Welcome to Piccolo Admin
  - click: Movie
  - see: Showing 15 of 17 result(s)
  - click: Sort
  - select: Ascending
    from: Descending
  - click: Sort
  - see: The Phantom Menace
  - see_sorted: Rating
  - click: Show filters
  - fill: {Name: Star Wars}
    in: Filter
  - select: Greater Than Or Equal To
    from: Rating
    in: Filter
  - fill: {Rating: 90}
    in: Filter
  - click: Apply
  - see: Showing 3 of 3 result(s)
  - see_table:
      - {Name: "Star Wars: The Last Jedi", Rating: 91.2}
      - {Name: "Star Wars: The Force Awakens", Rating: 93}
      - {Name: "Star Wars: Episode IV - A New Hope", Rating: 93.3}
    ordered: true
  - click: Close
  - click: Export CSV
  - click: Download
    download: {name: movie.csv, contains: The Last Jedi}
  - see: Download successful
