name: Edit an item, compare its revisions and revert it
steps:
  - open: /
  - click: Login
  - fill:
      Username: editor
      Password: wiki-pass-42
  - click: Log in
  - see: You are logged in.
  - click: OfficeHours
  - see: The office opens at nine.
  - click: Modify
  - fill: {role: textbox, below: Toggle font width}
    with: The office opens at eleven.
  - fill: {Comment: Open later}
  - click: OK
  - see: [OfficeHours (rev 2), The office opens at eleven.]
  - click: History
    in: Item Views
  - see_table:
      - {Rev.: "2", Editor: editor}
      - {Rev.: "1", Size: "26"}
    ordered: true
  - click: Diff
  - see: [Diff for 'OfficeHours', The office opens at nine., The office opens at eleven.]
  - back
  - click: Revert
    in: {row: 127.0.0.1}
  - see: Revert 'OfficeHours' to Revision Number '1'
  - fill: {Comment: Back to nine}
  - click: OK
  - see: [OfficeHours (rev 3), The office opens at nine.]
