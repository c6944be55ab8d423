server:
  command: npm run build > log --port ${port}
steps:
  - new_tab: docs
  - close_tab: docs
  - select_tab: docs
  - open: "javascript:go(${unique})"
