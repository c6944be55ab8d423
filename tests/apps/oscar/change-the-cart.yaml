name: A visitor changes what is in the cart
steps:
  - open: /
  - click: Fiction
  - click: Add to cart
    in: {row: The Lighthouse}
  - see: The Lighthouse has been added to your cart
  - click: Add to cart
    in: {row: Winter Harbour}
  - see: Your cart total is now £21.00
  - click: View cart
  - fill: {Quantity: 3}
    in: {row: Winter Harbour}
  - click: Update
    in: {row: Winter Harbour}
  - see: Your cart total is now £33.00
  - click: Remove
    in: {row: The Lighthouse}
  - see: Your cart total is now £18.00
  - not_see: The Lighthouse
