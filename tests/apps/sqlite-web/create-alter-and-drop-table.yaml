name: Create a table, change its structure and drop it
steps:
  - open: /
  - fill:
      Password: trial-pass-1
  - click: Login
  - click: + Table
  - fill:
      new_table_name: reviews
  - click: Create
  - see: Import data
  - click: Structure
  - click: + Add column
  - fill:
      Column name: stars
  - select: INTEGER
    from: Column type
  - click: Add column
  - see: Column "stars" was added successfully!
  - click: Rename
    in: {row: stars}
  - fill:
      Rename to: rating
  - click: Rename column
  - see_table:
      - {Column: rating, Data type: INTEGER}
  - click: + Add index
  - select: rating (INTEGER)
    from: Indexed Columns
  - click: Add index
  - see: Index created successfully.
  - see_table:
      - {Name: reviews_rating, Columns: rating}
  - click: {link: Drop, right_of: Export}
  - see: This action cannot be undone.
  - click: Drop table
  - see: table "reviews" dropped successfully.
  - not_see: {link: reviews}
