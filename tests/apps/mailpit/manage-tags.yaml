name: Tag a message, rename a tag and delete another
steps:
  - open: /
  - see: 1-30 of 30
  - click: Welcome to the shop
  - type: Onboarding
    into: Add tags...
  - press: Enter
  - click: Return to inbox
  - click: Tags
  - click: Edit tags
  - fill: {Marketing: Campaigns}
  - click: Save
  - click: {button: Delete, right_of: Support}
  - click: Confirm?
  - click: Close
  - see: Campaigns
  - not_see: Marketing
  - not_see: {link: Support}
  - click: Onboarding
  - see: [1-1 of 1, Welcome to the shop]
  - expect: Search mailbox
    value: tag:Onboarding
