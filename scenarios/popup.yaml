name: A popup window and a frame answer their page
steps:
  - open: /help
  - click: Choose a colour
  - wait_popup: colours
  - select_tab: colours
  - see: Pick a colour
  - click: Plum
  - select_tab: main
  - see: Your colour is Plum
  - click: Yes
    in: {frame: Feedback}
  - see: Glad to hear it
    in: {frame: Feedback}
