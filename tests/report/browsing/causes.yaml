name: Forty failures read as three causes, and a link outlasts a filter and a reload
steps:
  - open: /many.html
  - see: ["The server exited (1 run)", "40 failures, 3 causes", shop0.yaml:9 and 37 other lines]
  - click: {text: 38 runs}
  - reload
  - see: [Showing 38 of 41, 37 more runs with the same cause]
  - not_see: Total & more
  - click: All
  - fill: {Search: subscribe}
  - see: [Showing 1 of 41, Fine]
  - fill: {Search: the first error}
  - see: [Showing 1 of 41, Total & more]
  - open: /many.html#run=shop7.yaml
  - click: 39 failed
  - fill: {Search: shop7}
  - reload
  - see: [Showing 1 of 41, "shop7.yaml:9:5"]
  - expect: Search
    value: shop7
  - open: /many.html#run=fine.yaml&status=failed
  - see: click Subscribe
  - open: /many.html#run=gone.yaml
  - see: This report has no run gone.yaml
