name: An organiser accepts a proposal
steps:
  - open: /orga/
  - fill:
      Email address: ada@example.com
      Password: lamp-post-42
  - click: Log in
  - click: Harbour Days
    then: {see: days until event start}
  - click: menu
  - click: Sessions
  - click: submitted
    in: {row: Reading tide tables}
  - click: accepted
  - see: Please confirm that you really want to change the state of this proposal
  - click: Do it
  - see_table:
      - {Title: Reading tide tables, Speakers: Grace, State: accepted}
  - click: Mails
  - see_table:
      - {Subject: "Your proposal: Reading tide tables", To: Grace}
