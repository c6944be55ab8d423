- name: frames inside frames, from another origin and below the fold
  page: |
    <h1>Shop</h1><div style="height:1500px"></div><iframe id=f title=Payment width=500 height=300></iframe>
    <script>f.src = location.href.replace("127.0.0.1", "localhost").replace("index", "outer")</script>
  files:
    outer.html: <div style="height:500px"></div><iframe name=card src=inner.html style="border:12px solid"></iframe><p>Secure</p>
    inner.html: <label>Card <input id=c></label><button onclick="out.append('Paid with ' + c.value)">Pay</button><p id=out></p>
  steps: |
    - fill: {Card: blue one}
      in: {frame: card, in: {frame: Payment}}
    - click: Pay
      in: {frame: {css: iframe}, in: {frame: Payment}}
    - see: Paid with blue one
      in: {frame: card, in: {frame: Payment}}
    - see: [Secure, Paid with blue one]
  twins:
    - {steps: "- not_see: Secure", fails: unmet, says: Secure}
    - {change: ["<h1>Shop</h1>", "<p style='position:fixed;inset:0;margin:0'>Wait</p>"], at: 1, fails: not_actionable}
    - {change: ["title=Payment", "title=Advert"], at: 1, fails: not_found}

- name: popups are named in the order they opened, and never selected by themselves
  page: <h1>Home</h1><a href=a.html target=_blank rel=noopener>First</a><button onclick="window.open('b.html')">Second</button>
  files: {a.html: <h1>Tab A</h1>, b.html: <h1>Tab B</h1><button onclick="window.close()">Done</button>}
  steps: |
    - click: First
    - wait_popup: a
    - click: Second
    - wait_popup: b
    - see: Home
    - select_tab: a
    - see: Tab A
    - close_tab: a
    - select_tab: b
    - click: Done
    - see: Home
    - new_tab: fresh
    - list_tabs
  twins:
    - {change: [" target=_blank", ""], at: 2, fails: timeout}
    - steps: "- click: Second\n- wait_popup: b\n- select_tab: b\n- click: Done\n- see: Home\n- select_tab: b"
      fails: tab_closed

- name: a tab that no step looks at has its time to throw
  page: <h1>Home</h1><a href=help.html target=_blank>Help</a>
  files:
    help.html: <h1>Help</h1>
    broken.html: <h1>Help</h1><script src=broken.js></script>
    broken.js: setTimeout(() => missing(), 50)
  steps: |
    - click: Help
  twins:
    - {change: [help.html, broken.html], fails: page_error, says: missing is not defined}

- name: a tab that only saved a file is no popup, and one that Ctrl opened is
  page: <a href=list.zip target=_blank>Export</a> <a href=help.html>Help</a>
  files: {list.zip: PK, help.html: <h1>Answers</h1>}
  steps: |
    - click: Export
      download: {name: list.zip}
    - click: Help
      hold: Ctrl
    - wait_popup: help
    - select_tab: help
    - see: Answers
  twins:
    - {steps: "- click: Export\n  download: {name: list.zip}\n- wait_popup: help", fails: timeout}

- name: back undoes a link inside a frame, and one that has only just been clicked
  page: <h1>Home</h1><a href=other.html>Leave</a><iframe src=first.html></iframe>
  files: {first.html: <a href=second.html>Go on</a>, second.html: <h1>Second</h1>, other.html: <h1>Other</h1>}
  steps: |
    - click: Go on
    - see: Second
    - back
    - see: Go on
    - forward
    - see: Second
    - click: Leave
    - back
    - see: Home
  twins:
    - {steps: "- click: Go on\n- see: Second\n- back\n- see: Second", fails: unmet}

- name: the browser's dialogs are answered as the step says
  page: |
    <button onclick="out.append(confirm('Delete 3 files?') ? 'Deleted ' : 'Spared ')">Delete</button>
    <button onclick="setTimeout(() => out.append(prompt('Name?')), 200)">Rename</button><button>Nothing</button><p id=out></p>
  steps: |
    - click: Delete
      dialog: dismiss
    - click: Delete
      dialog: {see: 3 files}
    - click: Rename
      dialog: {accept: 007}
    - see: Spared Deleted 007
  twins:
    - {steps: "- click: Delete", fails: unexpected_dialog, says: Delete 3 files}
    - {steps: "- click: Delete\n  dialog: {see: 4 files}", fails: unmet}
    - {steps: "- click: Nothing\n  dialog: accept", fails: unmet, says: no browser dialog}

- name: a download is checked by name and content
  page: <a download=list.csv href="data:text/csv,item%0Alamp,12,3">Export</a><button>Nothing</button>
  steps: |
    - click: Export
      download: {name: list.csv, contains: "lamp,12"}
  twins:
    - {change: ["list.csv", "list.txt"], fails: unmet, says: list.txt}
    - {change: ["lamp", "desk"], fails: unmet}
    - {change: ["lamp,12", "lamp,125"], fails: unmet}
    - {steps: "- click: Nothing\n  download: {name: list.csv}", fails: timeout}

- name: the mouse's other gestures, scrolling and optional steps
  page: |
    <style>#m a{display:none} #m:hover a{display:inline}</style><div id=m>Account <a href="#x">Leave</a></div>
    <p ondblclick="out.append('Twice ')" oncontextmenu="out.append('Menu '); return false">Note</p>
    <p id=card onpointerdown="window.onpointerup = e => out.append(e.target.id === 'bin' ? 'Binned ' : '')">Card</p>
    <p id=bin>Bin</p><p id=out></p><div style="height:2000px"></div>
    <script>onscroll = () => scrollY > 1000 && (document.title = "End")</script>
  steps: |
    - click: Accept cookies
      optional: true
      timeout: 300ms
    - hover: Account
      then: {see: Leave}
    - double_click: Note
    - right_click: Note
    - drag: Card
      to: Bin
    - see: Twice Menu Binned
    - scroll: bottom
    - see_title: End
  twins:
    - {steps: "- click: Leave", fails: not_found, says: hidden}
    - {steps: "- drag: Card\n  to: Nowhere", fails: not_found}
    - {steps: "- scroll: {by: 600}\n- see_title: End", fails: unmet}

- name: frames that allow no scripts, or load only when they come near
  page: |
    <iframe title=Letter sandbox srcdoc="<p>Dear reader</p><label><input type=checkbox> Reply</label>"></iframe>
    <div style="height:9000px"></div><iframe title=Map loading=lazy src=map.html></iframe>
  files: {map.html: <p>Harbour street}
  steps: |
    - not_see: Dear nobody
      in: {frame: Letter}
    - check: Reply
      in: {frame: Letter}
    - see: Harbour street
      in: {frame: Map}
  twins:
    - {steps: "- see: Dear nobody\n  in: {frame: Letter}", fails: unmet}

- name: a step for a popup that closes by itself does not go to the opener
  page: <button onclick="popup = window.open('size.html')">Open</button><button>Delete</button><p id=out></p>
  files:
    size.html: <label>Size <select onchange="opener.out.append('Chose ' + value); window.close()"><option>S<option>M</select></label>
  steps: |
    - click: Open
    - wait_popup: size
    - select_tab: size
    - select: M
      from: Size
    - see: Chose M
  twins:
    - change: ["<p id=out></p>", "<script>setInterval(() => window.popup && fetch('go').then((answer) => answer.ok && popup.close()), 50)</script>"]
      steps: |
        - click: Open
        - wait_popup: size
        - select_tab: size
        - mock: GET */go
        - click: Delete
          timeout: 15s
      fails: tab_closed

- name: a page that asks before it is left
  page: <label>Note <input></label><script>onbeforeunload = (event) => event.preventDefault()</script>
  settings: {cleanup: [reload]}
  steps: |
    - fill: {Note: unsaved}
    - reload:
      dialog: dismiss
    - expect: Note
      value: unsaved
  twins:
    - {steps: "- fill: {Note: unsaved}\n- reload:\n  dialog: accept\n- expect: Note\n  value: unsaved", fails: unmet}

- name: a drag to a column's heading ends in the list under it
  page: |
    <h2>To do</h2><ul><li draggable=true id=task>Buy milk</ul>
    <h2>Done</h2><ul ondragover="return false" ondrop="this.append(task)"><li>Walk the dog</ul>
  steps: |
    - drag: Buy milk
      to: Done
    - see: Buy milk
      in: Done
  twins:
    - {change: ["this.append(task)", ""], fails: unmet}
