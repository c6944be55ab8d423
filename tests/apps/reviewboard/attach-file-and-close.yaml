name: Find a review request, attach a file and close it
steps:
  - open: /account/login/
  - fill:
      Username: tester
      Password: trial-pass-1
  - click: {button: Log in}
  - see: Open incoming and outgoing review requests
  - type: Speed
    into: Jump to...
  - click: Speed up the invoice export
  - see_url: /r/1/
  - hover: Update
  - click: Add File
  - fill: {Caption: Export timings}
  - upload: _data/notes.txt
    into: Path
  - click: Upload
  - see: [Your review request has changed, The export is faster.]
  - click: Publish
  - see: [Review request changed, Added Files, Export timings]
  - hover: Close
  - click: Completed
  - see: This change has been marked as completed.
  - click: My Dashboard
  - see: Add a dark theme
  - not_see: Speed up the invoice export
