name: The contact form thanks each sender by name
description: Runs once for each row of a spreadsheet.
data: _data/messages.csv
steps:
  - open: /contact
  - fill:
      Your name: ${name}
      Topic: ${topic}
      Message: Hello!
  - click: Send
  - see:
      - Thank you, ${name}
      - ${topic}
