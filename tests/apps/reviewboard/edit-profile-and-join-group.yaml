name: Edit the profile and join a group
steps:
  - open: /account/login/
  - fill:
      Username: tester
      Password: trial-pass-1
  - click: {button: Log in}
  - see: Open incoming and outgoing review requests
  - hover: {text: tester, left_of: Support}
  - click: My account
  - fill:
      First name: Quality
      Last name: Desk
  - check: Keep profile information private
  - click: Save Profile
  - see: Your profile has been saved.
  - expect: First name
    value: Quality
  - click: {link: Groups, below: Appearance}
  - click: Join
    in: {row: Design team}
  - see: Leave
    in: {row: Design team}
  - fill: {above: backend}
    with: des
  - not_see: Backend team
  - click: My Dashboard
  - see: [Open incoming and outgoing review requests, design]
