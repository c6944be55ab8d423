# To see it fail, change the padding of main in _site/style.css.
name: The shop is built as it was designed
server:
  static: _site
viewport: 1280x720
steps:
  - open: /
  - capture: designed-shop
    targets:
      title: {heading: Desk lamp}
      buy: {button: Buy now}
    reference: _design/shop.yaml
