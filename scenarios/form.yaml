name: A visitor sends the contact form
steps:
  - open: /contact
  - fill:
      Your name: Ada
      Message: Could tasks have a due date?
      Reply by: Phone
      Best day: 2030-05-17
  - select: An idea
    from: Topic
  - upload: _data/note.txt
    into: Attachment
  - check: Send me a copy
  - click: Send
  - see: Thank you, Ada
  - see_table:
      - {Question: Topic, Answer: An idea}
      - {Question: Reply by, Answer: Phone}
      - {Question: Attachment, Answer: note.txt}
      - {Question: Copy, Answer: Yes}
