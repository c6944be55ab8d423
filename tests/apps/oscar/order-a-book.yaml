name: A customer finds a book and orders it
steps:
  - open: /accounts/login/
  - fill:
      Email address: grace@example.com
      Password: lamp-post-42
    in: Log In
  - click: {button: Log In}
  - see: Welcome back
  - fill: {Search: tide}
  - click: Search
  - see: [Found 1 result, Tide Tables]
  - click: Add to cart
  - see: Tide Tables has been added to your cart
  - click: View cart
  - click: Proceed to checkout
  - fill:
      First name: Grace
      Last name: Test
      First line of address: 1 Quay Street
      City: Bergen
      Post/Zip-code: "5003"
      Country: Norway
  - click: Continue
    then: {see: Enter payment details}
  - click: Continue
  - see: [Preview order, 1 Quay Street, Tide Tables, £12.00]
  - click: Place order
  - see: Your order has been placed
