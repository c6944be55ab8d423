name: Ada writes a wiki page, changes it and reads its history
steps:
  - open: /login
  - fill:
      Login: ada
      Password: lamp-post-42
  - click: Login
  - click: Projects
  - click: Handbook
  - click: Wiki
  - fill: {role: textbox, above: Comment}
    with: Office opens at *nine*.
  - click: Preview
  - see: Office opens at nine.
  - click: Save
  - click: {link: Edit, left_of: Watch}
  - fill: {role: textbox, above: Comment}
    with: Office opens at *ten*.
  - fill:
      Comment: Winter hours
  - click: Save
  - see: Office opens at ten.
  - click: 2 revisions
  - see_table:
      - {Author: Ada Tester, Comment: Winter hours}
