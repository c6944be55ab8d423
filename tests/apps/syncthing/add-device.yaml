name: Share the recipes with a laptop
steps:
  - open: /
  - see: Unshared
  - click: Add Remote Device
  - fill:
      Device ID: NVXUXBI-KA6LWD3-6N5ZETM-3B6P5NV-ANREFZQ-66NUJHD-OVNO2RI-C2AUIQH
      Device Name: Laptop ${unique}
  - click: Sharing
  - check: Recipes
  - click: Save
  - not_see: Add Device
  - see: Laptop ${unique}
  - reload
  - see: Disconnected
  - click: Recipes
  - see: Laptop ${unique}
    in: {row: Shared With}
