name: List the staff in a table and delete one
steps:
  - use: _flows/login.yaml
  - click: search
  - select: table
    from: Display Format
  - fill:
      Search Filter: objectClass=inetOrgPerson
      Show Attributes: cn, mail
      Order by: cn
  - click: Search
  - see: "Entries found: 4"
  - see_table:
      - {cn: Staff Designer, Email: designer@example.com}
      - {cn: Staff Editor, Email: editor@example.com}
      - {cn: Staff Intern, Email: intern@example.com}
    ordered: true
  - check: {role: checkbox}
    in: {row: Staff Designer}
  - click: delete
  - see: Are you sure you want to permanently delete this object?
  - click: Delete all 1 objects
  - see: Entry uid=designer,ou=people,dc=example,dc=com and sub-tree deleted successfully.
