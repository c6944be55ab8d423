name: Rename one study and delete another
steps:
  - open: /
  - click: pencil
    in: 3. delivery-time
  - see: Rename "delivery-time"
  - fill: {Study name: delivery-speed}
  - click: RENAME
  - see: 4. delivery-speed
  - not_see: 3. delivery-time
  - click: trash
    in: 2. delivery-cost
  - see: Are you sure you want to delete a study (id=2)?
  - check: Remove associated trial/study artifacts.
  - see: If artifacts are linked to another study or trial
  - click: "YES"
  # This version says that the deletion failed, although it worked.
  - click: RELOAD
  - see: Success to reload
  - not_see: 2. delivery-cost
  - click: 4. delivery-speed
  - see: delivery-speed (id=4)
