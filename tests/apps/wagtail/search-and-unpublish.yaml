name: Find the menus and unpublish both at once
steps:
  - use: _flows/sign-in.yaml
  - click: Pages
  - click: Home
  - see: Opening hours
  - fill: {placeholder: Search…}
    with: menu
  - press: Tab  # Leaving the search box loads the list again.
  - see: 1-2 of 2 pages
  - not_see: Opening hours
  - hover: Winter menu
  - check: {role: checkbox}
    in: {row: Winter menu}
  - hover: Summer menu
  - check: {role: checkbox}
    in: {row: Summer menu}
  - see: All 2 pages on this screen selected
  - click: Unpublish
  - see: Are you sure you want to unpublish these pages?
  - click: Yes, unpublish
  - see: 2 pages have been unpublished
  - see: DRAFT
    in: {row: Winter menu}
  - see: DRAFT
    in: {row: Summer menu}
