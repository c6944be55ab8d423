name: The words in a file are counted
steps:
  - open: /
  - see: Print studio
  - click: Word count
  - upload: _data/story.txt
    into: Click to Upload
  - see: story.txt
  - click: Submit
  - expect: Length
    value: 10 words
  - check: Numbers
  - check: Short words
  - click: Submit
  - expect: Length
    value: 5 words
  - click: close
    in: Manuscript
  - see: Drop File Here
  - not_see: story.txt
