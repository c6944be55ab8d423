name: A speaker rewrites her biography
steps:
  - open: /harbour/
  - click: login
  - fill:
      Email address: carol@example.com
      Password: lamp-post-42
    in: I already have an account
  - click: Log in
  - click: Carol
  - click: My profile
  - fill:
      Biography: Keeps the **north** light.
  - click: Preview
  - see: Keeps the north light.
  - click: Save
    in: Your Profile
  - see: Your changes have been saved
  - expect: Biography
    value: Keeps the **north** light.
