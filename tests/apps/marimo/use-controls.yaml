name: A notebook's controls change its output, which the app view shows without code
steps:
  - open: /?file=order.py
  - see: "Order for None: 1 x Small, milk False"
  - fill:
      Customer: Ada
  - select: Large
    from: Size
  - fill:
      Cups: 3
  - check: With milk
  - see: "Order for Ada: 3 x Large, milk True"
  - click: Toggle app view
  - not_see: import marimo as mo
  - see: "Order for Ada: 3 x Large, milk True"
  - expect: With milk
    checked: true
