name: A quote is asked for and changed
steps:
  - open: /
  - see: Print studio
  - fill:
      Your name: Zoe ${unique}
  - select: Flyer
    from: Item
  - select: [Folding, Delivery]
    from: Extras
  - select: A3
    from: Size
  - fill:
      Copies: 40
  - check: Rush job
  - click: Submit
  - see: Quote ready
  - expect: Your quote
    value: "40 x A3 Flyer for Zoe ${unique}, extras: Folding, Delivery. Total 85 pounds."
  - click: remove
    in: Folding
  - click: Submit
  - expect: Your quote
    value: "40 x A3 Flyer for Zoe ${unique}, extras: Delivery. Total 75 pounds."
