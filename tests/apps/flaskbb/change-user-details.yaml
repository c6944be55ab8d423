name: Change the user details and see them on the profile
steps:
  - use: _flows/sign-in.yaml
  - click: {role: button, right_of: {text: admin, right_of: Inbox}}
  - click: Settings
  - click: Change User Details
  - select: "14"
    from: {role: combobox, right_of: Birthday, nth: 1}
  - select: "3"
    from: {role: combobox, right_of: Birthday, nth: 2}
  - select: "1990"
    from: {role: combobox, right_of: Birthday, nth: 3}
  - fill:
      Location: Harbour Town
      Forum Signature: Happy to help.
      Notes: I look after this board.
  - click: Save
  - see: User details updated.
  - expect: Location
    value: Harbour Town
  - click: {text: admin, right_of: Inbox}
  - see_url: /user/admin
  - see: I look after this board.
    in: Info
  - see: Happy to help.
    in: Signature
