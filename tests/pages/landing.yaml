- name: keys wait for the page that a script opens when its request returns
  page: |
    <input aria-label=Search><button onclick="fetch('/live/answer?wait=0.8').then(() => location = 'editor.html')">New</button>
  files:
    editor.html: <textarea aria-label=Note id=note></textarea><script>addEventListener("load", () => setTimeout(() => note.focus(), 200))</script>
  steps: |
    - click: New
    - type: Milk
    - expect: Note
      value: Milk
  twins:
    - {change: ["'editor.html'", "'#'"], fails: not_found}

- name: open waits for the redirect that the click before it leads to
  page: <button onclick="fetch('/live/answer?wait=0.7').then(() => { sessionStorage.left = 'Signed out'; location = 'bye.html' })">Leave</button>
  files:
    bye.html: <h1>Bye</h1>
    state.html: <body><script>document.body.append(sessionStorage.left ?? "Still in")</script>
  steps: |
    - click: Leave
    - open: /FOLDER/state.html
    - see: Signed out
  twins:
    - {change: ["sessionStorage.left", "window.left"], fails: unmet}

- name: the two keys of a shortcut are not held apart by its own time limit
  page: |
    <p id=out>Mail</p><script>let first; onkeydown = ({ key }) => { if (first == "g" && key == "i") out.append(" inbox"); first = key; setTimeout(() => first = null, 1000) }</script>
  steps: |
    - press: g
    - press: i
    - see: Mail inbox
  twins:
    - {change: ['"i"', '"s"'], fails: unmet}

- name: the first action waits for a script that takes longer than the page has to settle, and for its ready handler
  settings: {timeouts: {settle: 500ms}}
  page: |
    <button id=b>Start</button><p id=out></p>
    <script async src="/live/answer?wait=1.4&Content-Type=text/javascript&say=start()"></script>
    <script>function start() { setTimeout(() => b.onclick = () => out.append("Started"), 300) }</script>
  steps: |
    - click: Start
    - see: Started
  twins:
    - {change: ["b.onclick", "b.unused"], fails: unmet}

- name: the first action waits for a socket's first message
  page: |
    <button id=b>Add</button><p id=out></p>
    <script>new WebSocket(`ws://${location.host}/live/socket?greets=1&wait=0.2&gap=0.3&say=hi`).onmessage = () => b.onclick = () => out.append("Added")</script>
  steps: |
    - click: Add
    - see: Added
  twins:
    - {change: ["b.onclick", "b.unused"], fails: unmet}

- name: a field may lock after the last key, but not before it
  page: <label>Code <input oninput="this.readOnly = this.disabled = value.length == 4"></label>
  steps: |
    - type: "4711"
      into: Code
  twins:
    - {change: ["== 4", "== 1"], fails: not_actionable, says: was disabled after 1 key}
    - {change: ["<input", "<input readonly"], fails: not_actionable, says: was read-only from the start}
    - {change: ["oninput=", 'onkeydown="return !value" title='], fails: not_actionable, says: locked after 1 key}

- name: an inert control is not enabled, and nothing covers it
  page: <form><button type=button>Save</button></form>
  steps: |
    - expect: Save
      enabled: true
    - click: Save
  twins:
    - {change: ["<form", "<form inert"], at: 1, fails: not_actionable, says: inert}
    - {change: ["<form", "<form inert"], steps: "- click: Save", fails: not_actionable, says: inert, hides: covered by}

- name: below the fold, a button needs a wheel or a key that scrolls there
  page: |
    <body style="overflow:hidden"><div style="height:2000px">Order</div><button>Pay</button>
    <script>addEventListener("wheel", (event) => { event.preventDefault(); scrollBy(0, event.deltaY) }, { passive: false })</script>
  steps: |
    - click: Pay
  twins:
    - {change: ["scrollBy(0, event.deltaY)", ""], fails: not_actionable, says: scrolling is locked}
    - {change: ["scrollBy(0, event.deltaY)", ""], steps: "- see: Pay", fails: not_actionable, says: scrolling is locked}

- name: a page that stops the wheel can still be scrolled with keys
  page: |
    <main style="height:90vh;overflow:auto"><div style="height:2000px">Order</div><button>Pay</button></main>
    <script>for (const type of ["wheel"]) addEventListener(type, (event) => event.preventDefault(), { passive: false })</script>
  steps: |
    - click: Pay
  twins:
    - {change: ['"wheel"', '"wheel", "keydown"'], fails: not_actionable, says: scrolling is locked}

- name: a row is brought into the gap between two sticky bars
  page: |
    <div style="position:sticky;top:0;height:430px;background:#ccc">Filters</div><div id=list></div>
    <div style="position:sticky;bottom:0;height:200px;background:#ccc" id=out></div>
    <script>for (let n = 1; n < 70; n++) list.insertAdjacentHTML("beforeend", `<p><button onclick="out.append('Took ${n}')">Desk ${n}</button>`)</script>
  steps: |
    - click: Desk 40
    - see: Took 40
  twins:
    - {change: ["height:200px", "height:300px"], at: 1, fails: not_actionable}

- name: a copy button and a print button work with no settings
  page: <button onclick="print(); navigator.clipboard.writeText('A1').then(() => this.after('Copied'))">Copy</button>
  steps: |
    - click: Copy
    - see: Copied
  twins:
    - {change: ["writeText('A1')", "readText()"], steps: "- click: Copy", fails: page_error}

- name: a mock answers the address that a redirect leads to
  settings: {fail_on: [failed_request]}
  page: <button onclick="fetch('/live/answer?status=302&Location=/api/v2/rate').then(r => r.text()).then(text => this.after(text))">Rate</button><p><a href="/live/answer?status=302&Location=/pay">Pay</a> <a target=_blank href="/live/answer?status=302&Location=/pay">Pay aside</a>
  steps: |
    - mock: GET /api/v2/*
      body: Closed today
      status: 503
    - click: Rate
    - see: Closed today
    - mock: GET /pay
      body: <h1>Card number</h1>
    - click: Pay
      then: {see: Card number, see_url: /pay}
    - see_request: GET /pay
    - back
    - click: Pay aside
    - wait_popup: bank
    - select_tab: bank
    - see: Card number
  twins:
    - {change: ["/v2/", "/v3/"], steps: "- mock: GET /api/v2/*\n- click: Rate", fails: failed_request}

- name: the parts of a row with a pinned column are one row
  page: |
    <style>[role=grid], [role=row] { display: flex } [role=row] > * { width: 90px; height: 30px }</style>
    <div role=grid><div role=rowgroup>
      <div role=row aria-rowindex=1><b role=columnheader>Town</b></div>
      <div role=row aria-rowindex=2><i role=gridcell>Oslo</i></div><div role=row aria-rowindex=3><i role=gridcell>Rome</i></div>
    </div><div role=rowgroup>
      <div role=row aria-rowindex=1><b role=columnheader>Sky</b><b role=columnheader>Do</b></div>
      <div role=row aria-rowindex=2><i role=gridcell>Rain</i><i role=gridcell><button>Book</button></i></div>
      <div role=row aria-rowindex=3><i role=gridcell>Sun</i><i role=gridcell><button onclick="this.after('Booked')">Book</button></i></div>
    </div></div>
  steps: |
    - see_table: [{Town: Rome, Sky: Sun}]
    - click: Book
      in: {row: Rome}
    - see: Booked
  twins:
    - {steps: "- see_table: [{Town: Oslo, Sky: Sun}]", fails: unmet}

- name: a pinned column that is a table of its own belongs to the table that it touches
  page: <div style="display:flex;gap:0"><table><tr><th>Town<tr><td>Oslo<tr><td>Rome</table><table><tr><th>Sky<tr><td>Rain<tr><td>Sun</table></div>
  steps: |
    - see_table: [{Town: Rome, Sky: Sun}]
  twins:
    - {change: ["gap:0", "gap:40px"], fails: unmet}

- name: a button that nothing listens to yet waits for the ready handler's request
  page: |
    <button id=b>Start</button>
    <script>addEventListener("DOMContentLoaded", async () => { await fetch("/live/answer?wait=1.8"); b.onclick = () => b.after("Started") })</script>
  steps: |
    - click: Start
    - see: Started
  twins:
    - {change: ["b.onclick", "b.unused"], fails: unmet}

- name: keys wait for the page that a socket's reply or a slow request leads to
  settings: {timeouts: {settle: 600ms}}
  page: |
    <button onclick="socket.send('new')">New</button>
    <script>const socket = new WebSocket(`ws://${location.host}/live/socket?gap=0.3&say=ok`); socket.onmessage = () => location = "note.html"</script>
  files:
    note.html: <input autofocus aria-label=Note onchange="fetch('/live/answer?wait=1.1').then(() => location = 'tag.html?' + value)"><input aria-label=Other>
    tag.html: <input autofocus aria-label=Tag><script>document.body.append(location.search)</script>
  steps: |
    - click: New
    - type: Milk
    - press: Tab
    - type: Food
    - see: Milk
    - expect: Tag
      value: Food
  twins:
    - {change: ["location = ", "document.title = "], steps: "- click: New\n- see: {label: Note}", fails: unmet}

- name: a cell is brought out from under a sticky column
  page: |
    <div id=row style="display:flex;width:600px;overflow:auto"><b style="position:sticky;left:0;flex:none;width:380px;background:#ccc">Ada</b></div><p id=out></p>
    <script>for (let day = 1; day < 40; day++) row.insertAdjacentHTML("beforeend", `<button style="flex:none" onclick="out.append('Took ${day} ')">Day ${day}</button>`)</script>
  steps: |
    - click: Day 30
    - click: Day 12
    - see: Took 30 Took 12
  twins:
    - {change: ["width:380px", "width:600px"], at: 1, fails: not_actionable}

- name: Shift with a digit or a sign gives what the keyboard prints on that key
  page: <p id=out>Keys</p><script>onkeydown = (event) => event.key == "?" && out.append(" help")</script>
  steps: |
    - press: Shift+/
    - see: Keys help
  twins:
    - {steps: "- press: /\n- see: Keys help", fails: unmet}

- name: a prompt that gives way to an editor when it gets the focus has been clicked
  page: |
    <input placeholder=Title><p role=button tabindex=0 id=start>Write here</p><div contenteditable hidden id=editor></div>
    <script>
      start.addEventListener("focus", () => { editor.hidden = false; editor.focus(); start.remove(); });
    </script>
  steps: |
    - type: News
      into: Title
    - click: Write here
    - type: First words
    - see: First words
  twins:
    - {change: ['start.addEventListener("focus"', 'document.querySelector("input").addEventListener("blur"'], at: 2, fails: not_actionable}

- name: the first press waits for a module that the page imports once it has started
  files:
    editor.js: |
      await new Promise((done) => (AbortSignal.timeout(80).onabort = done));
      b.onclick = () => b.after("Shown");
  page: |
    <button id=b>Show schema</button>
    <script type=module>document.onclick = () => {}; addEventListener("DOMContentLoaded", () => import("./editor.js"));</script>
  steps: |
    - click: Show schema
    - see: Shown
  twins:
    - {change: ['import("./editor.js")', "0"], fails: unmet}
