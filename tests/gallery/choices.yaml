name: Choices's single and multiple lists
steps:
  - open: /choices.html
  - select: Peru
    from: Country
  - see: country is Peru.
  - fill: {Country: Niger}
  - select: [Java, Rust]
    from: Skills
  - click: Save
  - see: [country is Niger., skills is Java and Rust., form is saved.]
