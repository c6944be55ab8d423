name: Write a page with bold words and find it
steps:
  - open: /
  - click: Log In
  - fill:
      Username: ada
      Password: lamp-post-42
  - click: {button: Log In}
  - see: "Logged in as: Ada Byron"
  - open: /doku.php?id=knots${unique}
  - see: This topic does not exist yet
  - click: {link: Create this page}
  - fill: {role: textbox, above: Edit summary}
    with: The bowline never slips.
  - press: Ctrl+A
  - click: Bold
  - click: Preview
  - see: [It is not saved yet, The bowline never slips.]
  - click: Save
  - not_see: It is not saved yet
  - see: The bowline never slips.
  - click: Recent Changes
  - see: The following pages were changed recently
  - click: knots${unique}
  - see: The bowline never slips.
  - open: /doku.php?id=rules  # The search knows a page only once it has been visited.
  - see: Wear a life jacket.
  - open: /
  - type: rul
    into: Search
  - see: Matching pagenames
  - click: rules
  - see: Wear a life jacket.
