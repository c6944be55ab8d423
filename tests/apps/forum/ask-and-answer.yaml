name: Ada signs up by mail, turns on a second factor, and Bob answers her question
vars:
  ada: ada-${unique}
  password: rose-garden-1843
people:
  ada:
  bob: {session: {use: _flows/sign-in.yaml, with: {user: bob, password: compost-heap-42}}}
steps:
  - person: ada
  - open: /accounts/signup/
  - fill:
      Username: ${ada}
      Email: ${ada}@example.test
      Password: ${password}
      Password (again): ${password}
  - click: {button: Sign Up}
  - see: Verify Your Email Address
  - open_mail: ${ada}@example.test
    subject: Confirm Your Email Address
  - click: {role: link}
  - click: Confirm
  - see: You have confirmed
  - use: _flows/sign-in.yaml
    with: {user: "${ada}", password: "${password}"}

  - open: /accounts/2fa/
  - click: Activate
  - fill: {Password: "${password}"}
  - click: Confirm
  - read: Authenticator secret
    as: key
  - one_time_code: ${key}
    as: code
  - fill: {Authenticator code: "${code}"}
  - click: Activate
  - see: Authenticator app activated

  - open: /accounts/logout/
  - click: {button: Sign Out}
  - use: _flows/sign-in.yaml
    with: {user: "${ada}", password: "${password}"}
  - see: Two-Factor Authentication
  - one_time_code: ${key}
    as: code
  - fill: {Code: "${code}"}
  - click: {button: Sign In}

  - click: Gardening
  - click: New topic
  - fill: {Subject: "Roses ${unique}"}
  - click: {css: .CodeMirror}
  - type: When should I prune them?
  - click: Submit
  - see: When should I prune them?

  - person: bob
  - open: /
  - click: Gardening
  - click: Roses ${unique}
  - click: Post reply
  - click: {css: .CodeMirror}
  - type: In early spring.
  - click: Submit

  - person: ada
  - reload
  - see: [In early spring., "By: bob"]
