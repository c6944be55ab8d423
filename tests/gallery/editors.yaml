name: EasyMDE, which is CodeMirror 5, and Ace
steps:
  - open: /editors.html
  - fill: {Message: "One line\nand another", Query: select 22}
  - see: [message is One line / and another., query is select 22.]
  - fill: select 22
    with: select 3
  - see: query is select 3.
