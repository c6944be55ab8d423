name: Find a post, rename it and hide it
steps:
  - open: /admin
  - see: Edit "Welcome to Workshop!"
  - click: search
  - see: Find Files
  - type: spring
  - click: Spring Fair
  - see: Edit "Spring Fair"
  - fill: {Title: Spring Market}
  - click: System Fields
  - check: Should this page be hidden?
  - click: Save Changes
  - see: Not Found
  - click: Blog
  - see: Spring Market
    in: Subpages
  - see: We close early on Fridays.
  - not_see: Stalls open at nine.
