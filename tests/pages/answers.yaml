- name: not_see waits for the reply to a socket message, and for what follows a receipt
  page: |
    <button onclick="socket.send('hi')">Send</button><p id=out></p>
    <script>const socket = new WebSocket(`ws://${location.host}/live/socket?gap=0.6&say=ack,Stored`); socket.onmessage = ({ data }) => data == "ack" || out.append(data)</script>
  steps: |
    - click: Send
    - not_see: Refused
      timeout: 2500ms
  twins:
    - {change: [Stored, Refused], fails: unmet}

- name: an open event stream gets a second to answer a request
  page: |
    <button onclick="fetch('/live/poke?channel=' + location.pathname)">Order</button><p id=out></p>
    <script>new EventSource(`/live/events?channel=${location.pathname}&gap=0.6&say=Placed`).onmessage = ({ data }) => out.append(data)</script>
  steps: |
    - wait: 1100ms
    - click: Order
    - not_see: Declined
  twins:
    - {change: [Placed, Declined], fails: unmet}

- name: not_see follows words that an interval types out, and is not held up by a clock
  page: |
    <button onclick="const words = 'a b c d Done'.split(' '); setInterval(() => words.length && out.append(words.shift(), ' '), 150)">Ask</button>
    <p id=out></p><p id=time></p><script>setInterval(() => time.innerText = Date.now(), 1000)</script>
  steps: |
    - click: Ask
    - not_see: Traceback
  twins:
    - {change: [Done, Traceback], fails: unmet}

- name: a field is checked once the data that fills it has come
  page: |
    <label><input type=checkbox id=share> Share</label><label>Nickname <input id=nick></label>
    <script>fetch("/live/answer?wait=0.6").then(() => { share.checked = false; nick.value = "" })</script>
  steps: |
    - expect: Share
      checked: false
  twins:
    - {change: ["checked = false", "checked = true"], fails: unmet}
    - {change: ['value = ""', 'value = "null"'], steps: "- expect: Nickname\n  value: ''", fails: unmet}

- name: an alert that came and went fails not_see, unless it was seen, tells of progress or was there before
  page: |
    <p role=alert id=old>Not saved yet</p><p role=alert id=alarm></p><p role=status id=state></p>
    <button onclick="flash(state, 'Upload failed'); flash(alarm, 'Trying again…\nLoading'); old.remove()">Save</button>
    <button onclick="flash(alarm, 'Link copied')">Share</button>
    <script>function flash(box, text) { box.innerText = text; setTimeout(() => box.innerText = "", 700) }</script>
  steps: |
    - click: Save
    - not_see: [Upload failed, Trying again, Loading, Not saved yet]
    - click: Share
    - see: Link copied
    - not_see: Link copied
  twins:
    - {change: ["role=status", "aria-live=assertive"], at: 2, fails: unmet, says: in an alert}
    - {change: ["Trying again", "Upload failed"], at: 2, fails: unmet, says: in an alert}
    - {steps: "- click: Share\n- wait: 1s\n- not_see: Link copied", fails: unmet, says: has gone again}

- name: an alert that a new page shows and takes away counts too
  page: <h1>Inbox</h1><p role=alert id=flash>Signed in</p><script>setTimeout(() => flash.remove(), 700)</script>
  steps: |
    - not_see: Sync failed
  twins:
    - {change: [Signed in, Sync failed], fails: unmet, says: in an alert}

- name: a run may end on an error page only when a status asked for it
  page: <form method=post action="/live/answer?status=503&say=Sorry"><button>Save</button></form>
  steps: |
    - click: Save
    - see_request: POST /live/answer
      status: 503
  twins:
    - {steps: "- click: Save\n- see: Sorry", fails: unmet, says: ends on the server's error page}

- name: an error page that rewrites its own address is still one
  page: <a href="/live/answer?status=200&say=Sorry<script>history.replaceState(...'00'.split('').concat('/orders'))</script>">Orders</a>
  steps: |
    - click: Orders
    - see_url: /orders
  twins:
    - {change: ["status=200", "status=500"], fails: unmet, says: ends on the server's error page}

- name: server_error fails on the server's own 5xx, and not on a mock's or a 404
  settings: {fail_on: [server_error]}
  page: <button onclick="fetch('/live/answer?status=404'); fetch('/api/save')">Save</button>
  steps: |
    - mock: GET /api/save
      status: 500
    - click: Save
  twins:
    - {change: ["404", "502"], fails: server_error, says: HTTP 502}

- name: an alert in a shadow root is noticed while no step looks
  page: |
    <button onclick="toast('Saved')">Save</button>
    <script>function toast(text) {
      const host = document.body.appendChild(document.createElement("div"));
      host.attachShadow({ mode: "open" }).innerHTML = "<p role=alert><slot></slot>"; host.append(text); setTimeout(() => host.remove(), 600);
    }</script>
  steps: |
    - click: Save
    - wait: 900ms
    - not_see: Refused
  twins:
    - {change: ["'Saved'", "'Refused'"], fails: unmet, says: has gone again}

- name: the action's own request is waited for beyond the time to settle
  settings: {timeouts: {settle: 300ms}}
  page: <button onclick="fetch('/live/answer?wait=0.9').then(() => this.after('Stored'))">Save</button>
  steps: |
    - click: Save
    - not_see: Refused
      timeout: 2s
  twins:
    - {change: [Stored, Refused], fails: unmet}

- name: a run may not end on an error page in a popup
  page: <a target=_blank href="/live/answer?status=200&say=Report">Report</a>
  steps: |
    - click: Report
    - wait_popup: report
    - select_tab: report
  twins:
    - {change: ["200", "500"], fails: unmet, says: ends on the server's error page}

- name: not_see waits for a worker's reply
  page: |
    <button onclick="worker.postMessage(1)">Count</button><p id=out></p>
    <script>
      const worker = new Worker(URL.createObjectURL(new Blob(["onmessage = () => setTimeout(postMessage, 400, 'Counted')"])));
      worker.onmessage = ({ data }) => out.append(data);
    </script>
  steps: |
    - click: Count
    - not_see: Overflow
  twins:
    - {change: ["'Counted'", "'Overflow'"], fails: unmet}

- name: not_see waits for a part that says it is busy
  page: |
    <button onclick="out.ariaBusy = true; setTimeout(() => { out.ariaBusy = false; out.innerText = 'Ready' }, 1100)">Load</button><p id=out>…</p>
  steps: |
    - click: Load
    - not_see: Failed
      timeout: 3s
  twins:
    - {change: ["'Ready'", "'Failed'"], fails: unmet}

- name: see_url of the page that was opened waits for a redirect that its script is about to make
  page: |
    <h1>Admin</h1><script>fetch("/live/answer?wait=0.5&status=200").then(({ ok }) => ok || location.assign("in.html"))</script>
  files: {in.html: <h1>Sign in</h1>}
  steps: |
    - see_url: /FOLDER/index.html
  twins:
    - {change: ["status=200", "status=401"], fails: unmet}
