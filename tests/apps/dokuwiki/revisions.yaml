name: Correct a page and compare its versions
steps:
  - open: /
  - click: Log In
  - fill:
      Username: ada
      Password: lamp-post-42
  - click: {button: Log In}
  - see: "Logged in as: Ada Byron"
  - open: /doku.php?id=racing${unique}
  - click: {link: Create this page}
  - type: Races start on Monday.
    into: {role: textbox, above: Edit summary}
  - click: Save
  - see: Races start on Monday.
  - click: pencil
  - fill: Races start on Monday.
    with: Races start on Friday.
  - fill:
      Edit summary: moved the day
      Minor Changes: yes
  - click: Save
  - see: Races start on Friday.
  - click: Old revisions
  - check: {role: checkbox, left_of: moved the day}
  - check: {role: checkbox, left_of: created}
  - click: Show differences between selected revisions
  - see: [Differences, Races start on Monday., Races start on Friday.]
