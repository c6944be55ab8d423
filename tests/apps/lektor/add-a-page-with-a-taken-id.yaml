name: A taken ID is refused, and the page is added under another
steps:
  - open: /admin
  - click: "+"
  - see: Add Subpage to "Welcome to Workshop!"
  - expect: Model
    value: Page
  - fill: {Title: Projects}
  - click: Add Child Page
    dialog: {accept: true, see: A page with this ID (projects) exists already.}
  - fill: {ID: new-projects}
  - click: Add Child Page
  - see: Edit "Projects"
  - fill:
      Title: New Projects
      Body: A shed and a pond.
  - click: Save Changes
  - see: [Copyright, A shed and a pond.]
  - click: eye
  - see_url: /new-projects/
  - see: [New Projects, A shed and a pond.]
  - click: pencil
  - see: Edit "New Projects"
