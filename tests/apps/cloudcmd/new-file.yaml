name: Make a folder and write a file in it
steps:
  - open: /
  - click: F7
  - fill: {New directory: projects}
  - click: OK
  - double_click: projects
  - see: /projects/
  - click: F9
  - hover: New
  - click: File
  - fill: {New file: plan.txt}
  - click: OK
  - click: plan.txt
  - click: F4
  - fill: {role: textbox}
    with: Kick-off on Monday
  - press: Ctrl+S
  - press: Escape
  - click: F3
  - see: Kick-off on Monday
