# To try the loop, set the width of #buy in _site/style.css to 184px, then run this file twice:
# plainly, which fails, and with --change scenarios/layout/_changes/wider-button.yaml, which passes.
name: The shop's layout is as it was approved
server:
  static: _site
viewport: 1280x720
steps:
  - open: /
  - see_layout: {button: Buy now}
    left_of: €49
    inside: viewport
    overflows: false
  - capture: shop
    targets:
      nav: {navigation: Main}
      title: {heading: Desk lamp}
      buy: {button: Buy now}
      price: {css: "#price"}
    compare: layout
