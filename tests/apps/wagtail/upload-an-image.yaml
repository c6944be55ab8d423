name: Upload an image, describe it and tag it
steps:
  - use: _flows/sign-in.yaml
  - click: Images
  - see: You haven't uploaded any images.
  - click: Add an image
  - upload: _data/harbour.png
    into: Or choose from your computer
  - see: Upload successful.
  - fill:
      Title: Harbour at dawn
      Description: Calm green water
  - type: seaside
    into: Tags
  - press: Enter
  - click: Update
  - see: Image updated.
  - click: Images
  - see: 1 image
  - click: Harbour at dawn
  - expect: Description
    value: Calm green water
  - see: [seaside, 400x300]
