name: Sort the tasks, find one and delete it
steps:
  - use: _flows/login.yaml
  - click: tasks
  - see: Records (3)
  - click: {button: sort, right_of: Title}
  - see_table:
      - {Title: Book meeting room}
      - {Title: Order paper}
      - {Title: Renew domain}
    ordered: true
  - fill: {Quicksearch: paper}
  - not_see: Renew domain
  - click: Delete record
    in: {row: Order paper}
    dialog: {accept: true, see: "Are you sure?"}
  - see: [Record deleted., Records (2)]
  - not_see: Order paper
  - click: History
  - see_table:
      - {Action: delete, Resource: record, Id: task-1}
