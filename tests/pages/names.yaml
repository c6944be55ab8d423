- name: the visible words differ from the accessible name
  page: <button aria-label="Remove the item" onclick="out.append('Removed')">Delete</button><p id=out></p>
  steps: |
    - click: Delete
    - click: Remove the item
    - see: RemovedRemoved
  twins:
    - steps: "- click: Remove"
      fails: not_found
      says: did you mean "Remove the item"
