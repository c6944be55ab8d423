name: Find a product by filters and delete it
steps:
  - open: /admin/
  - fill:
      Username: manager
      Password: shop-pass-1
  - click: Log in
  - click: Products
  - see: 6 products
  - click: Filters
  - select: Office Works
    from: By supplier
  - fill:
      From: 20
      To: 40
  - click: Apply Filters
  - see: 1 result (6 total)
  - not_see: Desk chair
  - click: Monitor stand
  - click: Delete product
  - see: Are you sure you want to delete the product "Monitor stand"?
  - click: Yes, I'm sure
  - see: The product "Monitor stand" was deleted successfully.
  - open: /admin/shop/product/
  - see: 5 products
  - not_see: Monitor stand
  - click: manager@example.com
  - see: [Change password, Log out]
