name: A broken journal is refused, and a sound one is saved
steps:
  - open: /
  - click: wrench
  - see: Your journal's files
  - click: Edit
  - see: Are you sure? This will overwrite your journal!
  - fill: {role: textbox, below: Are you sure? This will overwrite your journal!}
    with: not a journal
  - click: Save
  - see: Failed to load journal
  - fill: {role: textbox, below: Are you sure? This will overwrite your journal!}
    with: |
      2024-04-01 Fresh start
        assets:wallet  $80.00
        equity:opening
  - click: Save
  - see: [Saved journal, Fresh start, "assets:wallet", $-80.00]
  - not_see: Bakery
