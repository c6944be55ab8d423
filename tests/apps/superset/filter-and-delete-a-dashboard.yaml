name: Filter the dashboards and delete a draft
timeouts: {step: 15s}
steps:
  - use: _flows/sign-in.yaml
  - click: {link: Dashboards}
  - see: 1-3 of 3
  - select: Draft
    from: Status
  - see: 1-2 of 2
  - not_see: Weekly review
  - hover: Old figures
  - click: Delete
    in: {row: Old figures}
  - see: Are you sure you want to delete Old figures?
  - expect: {button: Delete}
    in: {dialog: Please confirm}
    enabled: false
  - fill: {'Type "DELETE" to confirm': DELETE}
  - press: Enter
  - see: "Deleted: Old figures"
  - see: 1-1 of 1
  - see_table:
      - {Name: Warehouse, Status: Draft}
