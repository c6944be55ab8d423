name: A new speaker submits a proposal
steps:
  - open: /harbour/cfp
  - click: Submit a proposal
  - fill:
      Proposal title: Mending sails
      Abstract: How to patch a sail.
  - click: Continue
  - fill:
      Name (display name): Dave
      Email address: dave@example.com
      Password: lamp-post-42
      Password (again): lamp-post-42
    in: I need a new account
  - click: Continue
  - see: Tell us something about yourself!
  - fill: {Biography: Sailmaker.}
  - upload: _data/portrait.png
    into: Profile picture
  - click: Apply Crop
  - click: Submit proposal!
  - see: Congratulations, you've submitted your proposal!
  - see_table:
      - {Title: Mending sails, State: submitted}
