name: Add a context field and delete another
steps:
  - open: /
  - fill:
      Username or email: admin
      Password: unleash4all
  - click: Sign in
  - click: Got it, let's get started!
  - click: Configure
  - click: Context fields
  - click: New context field
  - fill:
      Context name: country
      Context description (optional): Where the buyer lives
      Legal value (optional): Norway
  - click: Add
  - fill: {Legal value (optional): Sweden}
  - click: Add
  - check: "Off"
  - click: {button: Create context}
  - see: [Context field created, Context fields (6)]
  - click: trash
    in: {row: currentTime}
  - click: Yes, I'm sure
  - see: Context fields (5)
  - not_see: currentTime
  - click: pencil
    in: {row: country}
  - see: [Edit context, Norway, Sweden]
  - expect: Context description (optional)
    value: Where the buyer lives
