name: Rename a list and make its archives private
steps:
  - use: _flows/sign-in.yaml
  - click: Garden
  - click: Settings
  - fill:
      Short Description: Flowers and vegetables
      Long Description: Open to every gardener.
      Display name: Allotment
  - click: Save changes
  - see: The settings have been updated.
  - click: Archiving
  - select: Private archives
    from: Archive policy
  - click: Save changes
  - see: The settings have been updated.
  - expect: Private archives
    checked: true
  - click: Info
  - see: [Flowers and vegetables, Open to every gardener.]
  - click: Lists
  - see_table:
      - {List name: Allotment, Post address: garden@example.com, Description: Flowers and vegetables}
