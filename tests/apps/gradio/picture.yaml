name: A photo is mirrored, shrunk and downloaded
steps:
  - open: /
  - see: Print studio
  - click: Picture
  - upload: _data/pumpkin.png
    into: Click to Upload
  - not_see: Drop Image Here
  - select: Mirror
    from: Effect
  - click: Additional Inputs
  - fill:
      Width: 160
  - click: Submit
  - expect: Details
    value: Mirror picture, 160 by 120
  - click: download
    in: Result
    download: {name: image.png}
  - click: Clear
  - see: Drop Image Here
