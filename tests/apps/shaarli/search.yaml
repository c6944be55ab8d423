name: Recipes are found by tag and by word
steps:
  - open: /login
  - fill:
      Username: ada
      Password: made-up-pass
  - click: Login
  - see: Tools
  - click: Tag cloud
  - click: recipes
  - see: [2 results tagged, Quick lentil soup, Sourdough for beginners]
  - not_see: Coastal walks
  - fill:
      Search text: lentil
  - click: {role: button, right_of: Filter by tag}
  - see: 1 result for lentil
  - not_see: Sourdough for beginners
  - click: Team links
  - type: outd
    into: Filter by tag
  - click: outdoors
  - press: Enter
  - see: [1 result tagged, Coastal walks]
  - not_see: Quick lentil soup
