name: Rename this device and limit its speed
steps:
  - open: /
  - see: Unshared
  - click: Actions
  - click: Settings
  - fill:
      Device Name: Attic ${unique}
      Minimum Free Disk Space: 2
  - click: Connections
  - fill:
      Incoming Rate Limit (KiB/s): 500
  - expect: Global Discovery
    checked: false
  - click: Save
  - not_see: Sync Protocol Listen Addresses
  - see: Attic ${unique}
  - click: Actions
  - click: Show ID
  - see: Device Identification - Attic ${unique}
  - click: Close
  - not_see: Device Identification
