name: Ask the assistant, rate it and sign out
steps:
  - open: /
  - fill:
      Email: manager@example.com
      Password: desk-pass-1
  - click: Sign in
  - see: Signed in as manager
  - click: Assistant
  - fill: {Ask about a category: "How much on travel?"}
  - press: Enter
  - see: Travel comes to 130.00
  - fill: {Ask about a category: "And meals?"}
  - click: {role: button, right_of: Ask about a category}
  - see: Meals comes to 120.00
  - click: star
    nth: 4
  - see: Thanks for the 4 stars
  - click: Clear chat
  - not_see: Travel comes to 130.00
  - click: Sign out
  - see: {button: Sign in}
  - not_see: Signed in as manager
