name: The report is readable everywhere
matrix:
  viewport: [phone, desktop]
  theme: [light, dark]
steps:
  - open: /mixed.html
  - see: ['Nothing on the page is called "Save".', "shop.yaml:9:5", 'button "Save draft"', x is undefined]
  - see: "Unavailable: the server is not ours"
  - not_see: link Home
  - see: {img: The page at step 2}
  - see_layout: {css: .outline}
    inside: {img: The page at step 2}
  - see_layout: {css: body}
    overflows: false
  - see_accessible
  - click: Full size
  - see_layout: {img: The page at step 2, in: {role: dialog}}
    width: 1280
  - see_accessible
  - press: Escape
  - not_see: Close
