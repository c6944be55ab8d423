name: Read through new mail and delete a message
steps:
  - open: /
  - see: 1-30 of 30
  - click: Welcome to the shop
  - see: [Thanks for joining, Your account is ready to use.]
  - click: View next message
  - see: Password reset
  - click: Text
  - see: Your reset code is 739204.
  - click: Mark unread
  - see: {button: Mark read}
  - click: Delete
  - see: Please pay within seven days.
  - click: Return to inbox
  - see: 1-29 of 29
  - not_see: Reset your password
