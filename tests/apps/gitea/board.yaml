name: Plan work on a board and move a card
steps:
  - open: /
  - click: Sign In
  - fill:
      Username or Email Address: ada
      Password: lamp-post-42
  - click: {button: Sign In}
  - see: Repositories
  - open: /ada/tides
  - click: Projects
  - click: New Project
  - fill:
      Title: Plan ${unique}
  - select: Basic Kanban
    from: Template
  - click: Create Project
  - see: has been created
  - click: Plan ${unique}
  - click: New Issue
  - fill:
      Title: Paint ${unique}
  - click: Create Issue
  - see: Paint ${unique}
    in: Backlog
  - drag: Paint ${unique}
    to: In Progress
  - see: Paint ${unique}
    in: In Progress
  - click: Paint ${unique}
  - see: moved this to In Progress
