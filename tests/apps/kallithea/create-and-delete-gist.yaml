name: Create a gist and delete it
steps:
  - open: /_admin/login
  - fill:
      Username: admin
      Password: example-pass
  - click: Sign In
  - click: Gists
  - click: Create New Gist
  - fill: {Gist description ...: Backup reminder}
  - select: 1 day
    from: Gist lifetime
  - fill: {Name this gist ...: backup.txt}
  - fill: {role: textbox, below: Name this gist ...}
    with: Copy the files every night
  - click: Create Public Gist
  - see: ["added file: backup.txt", Copy the files every night]
  - click: Gists
  - click: All Public Gists
  - see: [Public Gists - 1, Backup reminder]
  - click: "gist: 1"
  - click: Delete
    dialog: {accept: true, see: Confirm to delete this Gist}
  - see: [Deleted gist 1, There are no gists yet]
