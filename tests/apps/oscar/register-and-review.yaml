name: A new customer registers and reviews a book
steps:
  - open: /
  - click: Login or register
  - fill:
      Email address: carol@example.com
      Password: lamp-post-42
      Confirm password: lamp-post-42
    in: Register
  - click: {button: Register}
  - see: Thanks for registering!
  - click: The Lighthouse
  - click: Write a review
  - fill:
      Title: A fine read
      Body: Kept me up all night.
  - click: star
    in: Score
    nth: 4
  - click: Save review
  - see: Thank you for reviewing this product
  - see: [1 customer review, A fine read, Kept me up all night.]
