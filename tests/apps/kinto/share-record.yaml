name: Share a task with the editors
steps:
  - use: _flows/login.yaml
  - click: tasks
  - click: {role: button, right_of: {button: Delete record, in: {row: Renew domain}}}
  - click: Edit Permissions
  - see: Edit office/tasks/task-2 record permissions
  - check: read
    in: Authenticated
  - check: write
    in: editors
  - click: Submit
  - see: Record permissions updated.
  - click: History
  - see_table:
      - {Action: update, Id: task-2, Author: "account:admin"}
      - {Action: create, Id: task-2}
    ordered: true
  - click: Permissions
  - expect: write
    in: editors
    checked: true
  - expect: read
    in: Anonymous
    checked: false
