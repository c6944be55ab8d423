name: A novel is found, downloaded and marked as read
steps:
  - open: /
  - fill:
      Username: admin
      Password: admin123
  - click: Login
  - see: You are now logged in
  - click: Advanced Search
  - fill:
      Author: Mira
  - select: Fiction
    from: Tags
  - click: Search
  - see: [1 Results for, Winter Orchard]
  - not_see: Salt Roads
  - click: Winter Orchard
  - click: TXT (30 Bytes)
    download: {name: Winter Orchard - Mira Holt.txt, contains: Chapter one}
  - check: Read
  - click: Close
  - click: Read Books
  - see: Read Books (1)
  - see: Winter Orchard
