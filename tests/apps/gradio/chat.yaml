name: A question is asked, answered again and cleared
steps:
  - open: /
  - see: Print studio
  - click: Help
  - fill:
      Type a message...: When do you open?
  - click: {role: button, right_of: Type a message...}
  - see: We open at nine.
  - click: Additional inputs
  - select: Friendly
    from: Tone
  - click: retry
  - see: We open at nine. Have a lovely day!
  - click: trash
    in: Chatbot
  - not_see: We open at nine.
