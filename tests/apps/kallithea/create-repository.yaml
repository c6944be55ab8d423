name: Create a private repository and find it
steps:
  - open: /_admin/login
  - fill:
      Username: admin
      Password: example-pass
  - click: Sign In
  - click: Add Repository
  - fill:
      Name: handbook
      Description: The staff handbook
  - select: git
    from: Type
  - check: Private repository
  - click: Add
  - see: Created repository handbook
    timeout: 15s
  - see: [There are no changesets yet, The staff handbook]
  - open: /
  - fill: {Search: hand}
  - see: Showing 1 to 1 of 1 entries (filtered from 4 total entries)
  - see_table:
      - {Description: The staff handbook, Tip: No changesets yet, Owner: admin}
  - not_see: billing
