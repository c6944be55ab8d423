name: Create a site with an address and a time zone
steps:
  - open: /
  - fill:
      Username: admin
      Password: Trial-pass-1
  - click: Login
  - click: Management
  - click: Sites
  - see: All 2 Sites
  - click: Add
  - see: Site [new]
  - fill:
      Name: Harbour office
      City: Oslo
      Country: Norway
      Notes: Second floor rack
  - type: Oslo
    into: TimeZone
  - click: Europe/Oslo
  - click: {button: Create, right_of: Cancel}
  - see: [Save Successful., "Site [edit: Harbour office]"]
  - click: Ok
  - click: {link: Sites, below: Management}
  - see: All 3 Sites
  - see_table:
      - {Site Name: Harbour office, City: Oslo, Country: Norway}
