name: Ada reports a bug with a file and gives it to Grace
steps:
  - open: /login
  - fill:
      Login: ada
      Password: lamp-post-42
  - click: Login
  - click: Projects
  - click: Website
  - click: Issues
  - click: New issue
  - fill:
      Subject: Contact link is broken
      Description: It leads nowhere.
      Priority: High
      Assignee: Grace Tester
      Due date: 2031-03-25
  - upload: _data/steps.txt
    into: Files
  - see: {placeholder: Optional description}
  - click: Create
  - see: [created, It leads nowhere., 03/25/2031, steps.txt]
  - click: Issues
  - see_table:
      - {Subject: Contact link is broken, Status: New, Priority: High, Assignee: Grace Tester}
