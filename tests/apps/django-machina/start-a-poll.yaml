name: Start a poll and vote in it
steps:
  - open: /admin/login/?next=/
  - fill:
      Username: moderator
      Password: garden-pass-1
  - click: Log in
  - click: Vegetables
  - click: New topic
  - fill:
      Subject: Which bean is best
      Message: Vote for your favourite.
  - click: Poll
  - fill:
      Poll question: Your favourite bean?
  - fill: {placeholder: Enter a poll option, nth: 1}
    with: Runner
  - fill: {placeholder: Enter a poll option, nth: 2}
    with: Broad
  - check: Allow re-voting?
  - click: Add a poll option
  - fill: {placeholder: Enter a poll option, nth: 3}
    with: French
  - click: Submit
  - see: [This message has been posted successfully., "Your favourite bean?", You may select 1 option]
  - check: French
  - click: Submit
  - see: [Your vote has been cast., "Total votes: 1", 100%, Change your vote]
