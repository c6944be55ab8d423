name: A console error that we know about is overlooked
description: Take out the `ignore` line to see the error fail the scenario.
fail_on: [page_error, console_error]
ignore: [Practice error]
steps:
  - open: /trouble
  - click: Log an error
  - see: An error was logged
