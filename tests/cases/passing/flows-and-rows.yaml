name: A flow gets each row of ${shop}
vars: {shop: the list, item: overridden}
data: _data/items.csv
steps:
  - open: /
  - use: _flows/save.yaml
  - see: Saved [untitled]
  - use: _flows/save.yaml
    with: {title: "${item}"}
  - see: Saved [${shown}]
