name: Move the intern to the archive
steps:
  - use: _flows/login.yaml
  - click: {button: plus, left_of: "dc=example,dc=com"}
  - click: {button: plus, left_of: ou=people}
  - click: uid=intern
  - click: Copy or move this entry
  - see: Copy uid=intern to a new object
  - fill:
      Destination DN: uid=intern,ou=archive,dc=example,dc=com
  - check: Delete after copy (move)
  - click: Copy
  - see: "Move successful DN: uid=intern,ou=archive,dc=example,dc=com has been created."
  - see: ou=people (3)
  - expect: Email
    value: intern@example.com
