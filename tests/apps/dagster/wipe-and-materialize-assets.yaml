name: Wipe one asset and materialize another
steps:
  - open: /
  - click: Catalog
  - see: Materialized
    exact: true
    in: {row: orders}
  - click: more
    in: {row: orders}
  - click: Wipe materializations
  - see: Are you sure you want to wipe materializations for 1 asset?
  - click: Wipe
  - see: 1 Wiped
  - click: Done
  - see: Never materialized
    in: {row: orders}
  - check: {role: checkbox}
    in: {row: stock}
  - click: Materialize selected
  - see: Materialized
    exact: true
    in: {row: stock}
    timeout: 60s
  - click: Runs
  - see: Success
    in: {row: stock}
    timeout: 20s
