name: Edit the README and propose the change
steps:
  - open: /
  - click: Sign In
  - fill:
      Username or Email Address: ada
      Password: lamp-post-42
  - click: {button: Sign In}
  - see: Repositories
  - open: /ada/tides
  - click: pencil
  - see: Preview Changes
  - click: Tide tables for the harbour
  - press: Ctrl+End
  - type: " and the bay."
  - fill:
      Update README.md: Mention the bay ${unique}
  - check: Create a new branch for this commit and start a pull request.
  - click: Propose file change
  - see: 1 changed files
    timeout: 30s
  - click: {button: New Pull Request}
  - click: Create Pull Request
  - see: ["Mention the bay ${unique}", wants to merge 1 commits]
  - click: Files Changed
  - see: Tide tables for the harbour and the bay.
