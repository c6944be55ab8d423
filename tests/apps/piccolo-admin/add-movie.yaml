name: Add a movie with a director, a poster and a tag
steps:
  - open: /
  - fill:
      Username: admin
      Password: admin-pass-123
  - click: Login
  - see: Welcome to Piccolo Admin
  - click: Movie
  - click: Add row
  - see: Add Movie
  - fill:
      Name: Apollo 13
      Rating: 96.5
  - select: 2
    from: Hours
  - select: 20
    from: Minutes
  - click: {textbox: Director}
  - see: Select a row from Director
  - fill: {Type here to filter: Ron}
  - click: Ron Howard
  - fill: {Description: A moon mission goes wrong.}
  - upload: _data/poster.png
    into: Poster
  - fill: {Release Date: 1995-06-30}
  - select: Action
    from: Genre
  - click: Add
  - fill: {Tags: space}
  - click: Create
  - see: Successfully added row
  - click: Back
  - see_table:
      - {Name: Apollo 13, Rating: 96.5, Duration: 2 hours 20 minutes, Director: Ron Howard, Tags: space}
  - see: {matches: 'poster-'}
    in: {row: Apollo 13}
