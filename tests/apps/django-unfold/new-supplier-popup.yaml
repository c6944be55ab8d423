name: Give a product a new supplier
steps:
  - open: /admin/
  - fill:
      Username: manager
      Password: shop-pass-1
  - click: Log in
  - click: Products
  - click: Notebook
  - click: {button: more, right_of: Supplier}
  - click: Add another supplier
  - wait_popup: supplier
  - select_tab: supplier
  - fill:
      Name: Green Paper
      Email: green@example.com
  - click: Save
  - see: Green Paper
  - click: Save and continue editing
  - see: The product "Notebook" was changed successfully.
  - click: History
  - see: [Changed Supplier., 1 entry]
  - click: Products
  - see_table:
      - {Name: Notebook, Supplier: Green Paper}
