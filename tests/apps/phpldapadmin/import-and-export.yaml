name: Import new staff and export everyone as CSV
steps:
  - use: _flows/login.yaml
  - click: import
  - upload: _data/new-staff.ldif
    into: Select an LDIF file
  - click: Proceed >>
  - see:
      - Adding uid=auditor,ou=people,dc=example,dc=com Success
      - Adding uid=support,ou=people,dc=example,dc=com Success
  - click: export
  - fill:
      Base DN: ou=people,dc=example,dc=com
  - check: One (one level beneath base)
  - select: CSV
    from: Export format
  - check: Save as file
  - click: Proceed >>
    download: {name: export.csv, contains: auditor@example.com}
