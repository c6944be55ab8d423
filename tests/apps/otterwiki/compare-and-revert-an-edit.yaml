name: Compare two revisions and revert the later one
steps:
  - use: _flows/log-in.yaml
  - click: Office
  - see: The office opens at eleven.
  - click: more
  - click: History
  - see_table:
      - {Author: Admin, Commit Message: Open later}
      - {Author: Admin, Commit Message: Add the office page}
    ordered: true
  - click: Compare Revisions
    nth: 1
  - see: [Comparing, The office opens at nine., The office opens at eleven.]
  - back
  - click: undo
    in: {row: Open later}
  - see: Revert commit
  - fill: {Message: Back to nine}
  - click: Revert
  - see: Reverted commit
  - see_table:
      - {Files: Office, Commit Message: Back to nine}
  - click: Office
    in: Page Index
  - see: The office opens at nine.
  - not_see: eleven
