name: Element Plus
steps:
  - open: /element-plus.html
  - fill: {Name: Ada, Country: Niger}
  - select: [Java, Rust]
    from: Skills
  - check: News
  - click: More
  - click: Archive
  - see: [name is Ada., country is Niger., skills is Java and Rust., news is true., menu is used.]
