name: SortableJS as a board
steps:
  - open: /sortable.html
  - drag: Paint the fence
    to: Doing
  - see: Paint the fence
    in: Doing
  - not_see: Paint the fence
    in: Backlog
