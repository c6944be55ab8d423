name: Accept one subscription request and reject another
steps:
  - use: _flows/sign-in.yaml
  - click: Garden
  - click: Subscription requests
  - click: Pending Approval
  - see: Subscriptions pending approval (3)
  - click: Accept
    in: {row: nursery@example.com}
  - see: The request has been accepted.
  - fill: {Rejection reason: No adverts}
    in: {row: promo@example.com}
  - click: Reject
    in: {row: promo@example.com}
  - see: [The request has been rejected., Subscriptions pending approval (1)]
  - click: {text: Users, left_of: Templates}
  - click: Members
  - see_table:
      - {Address: nursery@example.com, Delivery Mode: Regular}
  - not_see: promo@example.com
