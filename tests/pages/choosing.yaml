- name: the lines that an ambiguous failure offers work when pasted
  page: |
    <body onclick="out.append(event.target.id)">
    <table><tr><td>Milk, 2 l<td><button id=a>Edit</button><tr><td>Eggs<td><button id=b>Edit</button></table>
    <a id=c href=#edit>Edit</a><div><button id=d>Add</button><button id=e>Add</button></div>
    <div><h2>Box</h2><button id=f>Open</button></div><div><h2>Box</h2><button id=g>Open</button></div><p id=out></p>
  steps: |
    - click: Edit
      in: {row: "Milk, 2 l"}  # for number 1
    - click: {link: Edit}  # for number 3, write this in place of Edit
    - click: Add
      nth: 2  # for number 2
    - click: Open
      in: {text: Box, nth: 2}  # for number 2
    - click: {button: Edit, nth: last}
    - see: acegb
  twins:
    - steps: "- click: Edit"
      fails: ambiguous
      says: |-
        in: {row: "Milk, 2 l"}  # for number 1
        in: {row: Eggs}  # for number 2
        {link: Edit}  # for number 3, write this in place of Edit
    - steps: "- click: Add"
      fails: ambiguous
      says: "nth: 2  # for number 2"
    - steps: "- click: Open\n  in: Box"
      fails: ambiguous
      says: "in: {text: Box, nth: 2}  # for number 2"
    - steps: "- click: Add\n  nth: 3"
      fails: not_found
      says: only 2

- name: links to one address count as one, unless they carry different data for a script
  page: |
    <a role=tab href=#roles>Roles</a> <a role=tab href=#roles>Roles</a> <a href=next.html>Next</a> <a href=./next.html>Next</a>
    <a href=#confirm data-id=1>Delete</a> <a href=#confirm data-id=2>Delete</a> <a href=#>Edit</a> <a href=#>Edit</a>
  files: {next.html: Arrived}
  steps: |
    - click: Roles
    - see_url: {matches: roles$}
    - click: Next
    - see: Arrived
  twins:
    - steps: "- click: Delete"
      fails: ambiguous
    - steps: "- click: Edit"
      fails: ambiguous
