name: Publish a release with a file, then rename it
steps:
  - open: /
  - click: Sign In
  - fill:
      Username or Email Address: ada
      Password: lamp-post-42
  - click: {button: Sign In}
  - see: Repositories
  - open: /ada/tides
  - click: Releases
  - click: New Release
  - fill:
      Tag name: v1-${unique}
      Release title: Trial ${unique}
      Describe this release: For the crew to try.
  - upload: _data/beans.txt
    into: Drop files or click here to upload.
  - see: Remove file
  - check: Mark as Pre-Release
  - click: Publish Release
  - see: ["Trial ${unique}", Pre-Release, For the crew to try.]
  - click: beans.txt
    nth: 1
    download: {name: beans.txt, contains: Soak the beans}
  - click: pencil
    in: Trial ${unique}
  - fill: Trial ${unique}
    with: Final ${unique}
  - uncheck: Mark as Pre-Release
  - click: Update Release
  - see: Final ${unique}
  - not_see: Pre-Release
