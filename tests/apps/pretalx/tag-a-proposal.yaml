name: An organiser makes a tag and puts it on a proposal
steps:
  - open: /orga/
  - fill:
      Email address: ada@example.com
      Password: lamp-post-42
  - click: Log in
  - click: Harbour Days
    then: {see: days until event start}
  - click: menu
  - click: Sessions
  - click: Tags
  - click: New tag
  - fill:
      Tag: Beginner
      Colour: "#00ccff"
  - click: Save
  - see: Your changes have been saved
  - click: {link: Sessions, above: Tags}
  - click: Lighthouse lamps
  - select: Beginner
    from: Tags
  - click: Save
  - click: {link: Tags}
  - see_table:
      - {Tag: Beginner, Proposals: "1"}
