name: The shopkeeper closes a customer's account
steps:
  - open: /accounts/login/
  - fill:
      Email address: ada@example.com
      Password: lamp-post-42
    in: Log In
  - click: {button: Log In}
  - click: Customers
  - click: {link: Customers, above: Stock alert requests}
  - fill: {Email: bob}
  - click: Search
  - see: All users with email matching 'bob'
  - check: {role: checkbox}
    in: {row: bob@example.com}
  - check: Make inactive
  - click: Go!
  - see: Users' status successfully changed
  - see_table:
      - {Email address: bob@example.com, Active: "False"}
  - click: Log out
  - click: Login or register
  - fill:
      Email address: bob@example.com
      Password: lamp-post-42
    in: Log In
  - click: {button: Log In}
  - see: Please enter a correct username and password
