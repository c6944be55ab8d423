name: Paste a script with a type and a lifetime
steps:
  - open: /
  - fill: {Password: admin-pass}
  - click: Login
  - fill:
      Paste text here...: print("Hello team")
  - type: python
    into: Content-Type
  - click: text/x-python
  - fill:
      optional download-filename: hello.py
      Maximum lifetime value (choose before dragging or submitting): 12
  - select: Weeks
  - click: Submit
  - see: {heading: hello.py}
  - see: ["Type: text/x-python", "Size: 19 bytes", 'print("Hello team")']
  - click: Download
    download: {name: hello.py, contains: Hello team}
  - click: List all Items
  - see: text/x-python
    in: {row: hello.py}
