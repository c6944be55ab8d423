name: Make a private repository and delete it
steps:
  - open: /
  - click: Sign In
  - fill:
      Username or Email Address: ada
      Password: lamp-post-42
  - click: {button: Sign In}
  - see: Repositories
  - click: plus
    nth: 1
  - click: New Repository
  - fill:
      Repository Name: boats-${unique}
      Make repository private: yes
      Description: The club's boats
  - select: MIT
    from: License
  - check: Initialize Repository (Adds .gitignore, License and README)
  - click: Create Repository
  - see: ["boats-${unique}", LICENSE, README.md]
  - click: Settings
  - click: Delete This Repository
  - fill:
      Repository Name: boats-${unique}
    in: {dialog: Delete This Repository}
  - click: Delete Repository
  - see: The repository has been deleted.
