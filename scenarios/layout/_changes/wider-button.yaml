capture: shop
requested:
  - {target: buy, width: increases}
dependent:
  - {target: price, x: increases}
protected:
  - {target: nav}
preserved:
  - {target: title, above: buy}
