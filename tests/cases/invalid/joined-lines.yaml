steps:
  - not_see:
      Error
      Failed
  - fill:
      Colour: #ff0000
