name: Rename the wiki and add a toolbar button
steps:
  - open: /
  - click: cog
  - see: Information about this TiddlyWiki
  - fill:
      Title of this TiddlyWiki: Pantry ${unique}
      Subtitle: what we cook at home
      Username for signing edits: Ada
  - see_title: Pantry ${unique}
  - click: Appearance
  - see: Ways to customise the appearance of your TiddlyWiki
  - click: close all
  - not_see: Ways to customise the appearance of your TiddlyWiki
  - see: what we cook at home
  - click: Tools
  - check: {role: checkbox, left_of: new journal}
  - expect: {role: checkbox, left_of: new journal}
    checked: true
  - click: More
  - see: [Baking, Errands, Recipes]
