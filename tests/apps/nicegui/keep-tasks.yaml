name: Add, finish, rename and remove tasks
steps:
  - open: /login
  - fill:
      Email: manager@example.com
      Password: store-room-42
  - click: Sign in
  - click: Tasks
  - see: 1 of 3 done
  - fill: {New task: Label the cables}
  - press: Enter
  - see: 1 of 4 done
  - check: Charge the drill batteries
  - see: 2 of 4 done
  - click: {button: pencil, right_of: Clean the projector lens}
  - fill: {Title: Replace the projector lamp}
  - click: Rename
  - see: Replace the projector lamp
  - not_see: Clean the projector lens
  - click: more
    in: {row: Count the chairs}
  - click: Remove
  - see: [Task removed, 1 of 3 done, Label the cables]
  - not_see: Count the chairs
