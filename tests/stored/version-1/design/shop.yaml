# The image is twice the viewport's size, and the regions are in the image's pixels.
image: shop.png
viewport: 1280x720
theme: light
regions:
  title: {x: 160, y: 240, width: 1280, height: 128}
  buy: {x: 160, y: 504, width: 320, height: 96}
requirements:
  - {region: title, match: [x, y], within: 2px}
  - {region: buy, match: [x, y, height], within: 4px}
  - {region: title, above: buy}
