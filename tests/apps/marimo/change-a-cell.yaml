name: Changing a cell runs the cells that depend on it
known_failure: marimo leaves its open side panel inert, so its rows count as covered
steps:
  - open: /?file=budget.py
  - see: Monthly total is 1150
  - click: rent = 900
  - press: Ctrl+A
  - type: rent = 1000
  - press: Ctrl+Enter
  - see: Monthly total is 1250
  - click: Python
  - see: Start coding or generate with AI
  - type: rent * 12
  - press: Ctrl+Enter
  - see: 12000
  - click: Explore variables and data sources
  - see: 1000
    in: {row: rent}
