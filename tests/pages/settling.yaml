- name: not_see waits for the request, timer and transition that the last action set off
  page: |
    <button onclick="fetch('/api/save').then(r => r.json()).then(r => setTimeout(show, 300, r))">Save</button>
    <p id=out style="opacity:0;transition:opacity .2s .4s">Disk full</p>
    <script>function show(reply) { if (reply.broken === true) out.style.opacity = 1 }</script>
  steps: |
    - mock: GET /api/save
      json: {broken: false}
      delay: 400ms
    - click: Save
    - not_see: Disk full
      timeout: 4s
  twins:
    - {change: ["=== true", "=== false"], fails: unmet}

- name: a page that polls and spins for ever is not waited for without end
  settings: {timeouts: {settle: 1s}}
  page: |
    <style>@keyframes spin{to{rotate:1turn}}</style><p style="animation:spin 1s infinite;width:70px;margin:90px">Working</p>
    <div onclick="setInterval(() => fetch('/api/poll'), 100); this.append(' now')">Watch</div>
  steps: |
    - mock: GET /api/poll
      delay: 30s
    - click: Watch
    - not_see: Error
    - see: Watch now
  twins:
    - {steps: "- click: Watch\n- not_see: Working", fails: unmet}

- name: nothing is missing from a blank page or from an area that is not there
  page: <section aria-label=Cart>Empty</section>
  steps: |
    - not_see: Lamp
      in: Cart
  twins:
    - {change: ["aria-label=Cart", "aria-label=Bag"], fails: not_found}
    - {change: [">Empty<", "><"], fails: unmet, says: blank}

- name: a button whose handler comes late is clicked once it has one
  page: |
    <button id=b>Start</button><p id=out></p>
    <script>setTimeout(() => b.onclick = () => out.append("Started"), 400)</script>
  steps: |
    - click: Start
    - see: Started
      exact: true
  twins:
    - {change: ["b.onclick", "b.unused"], fails: unmet}

- name: a check after a click looks at the page that the click leads to
  page: <h1>Saved items</h1><form action="/next"><button>Go</button></form>
  steps: |
    - mock: GET /next
      body: <h1>Saved items</h1>
      delay: 400ms
    - click: Go
      then: {see: Saved items, see_url: /next}
    - back
    - forward
    - reload
    - see_url: /next
  twins:
    - steps: "- mock: GET /next\n  body: <h1>Oops</h1>\n  delay: 900ms\n- click: Go\n- see: Saved items"
      fails: unmet
    - steps: "- mock: GET /next\n  body: <h1>Oops</h1>\n  status: 500\n- click: Go\n- not_see: Error"
      fails: unmet
      says: error page
    - {steps: "- mock: GET /next\n  fail: true\n- click: Go", fails: navigation_failed}
    - {steps: "- back", fails: unmet, says: no page to go back}
    - {steps: "- open: /gone\n  status: 404\n- open: /gone", fails: unmet, says: "status: 404"}

- name: an error that is still on its way after the last step fails the run
  page: <button onclick="fetch('/api/x').then(() => Math.abs(1))">Go</button>
  steps: |
    - mock: GET /api/x
      delay: 400ms
    - click: Go
  twins:
    - {change: ["Math.abs", "Math.nope"], fails: page_error, says: Math.nope is not a function}

- name: a press that would land on something else is not delivered
  page: |
    <button id=a style="position:absolute;top:50px" onclick="out.append('Kept ')"
      onpointerenter="if (!window.moved) { moved = true; a.style.top = '150px'; b.style.top = '50px' }">Keep</button>
    <button id=b style="position:absolute;top:250px;width:90px" onclick="out.append('Wiped ')">Wipe</button><p id=out></p>
  steps: |
    - click: Keep
    - see: Kept
      exact: true
  twins:
    - {change: ["a.style.top = '150px'; ", ""], at: 1, fails: not_actionable, says: covered by button "Wipe"}

- name: the time to settle runs from when a slow page has come
  settings: {timeouts: {settle: 2s}}
  page: <a href="/slow">Go</a>
  steps: |
    - mock: GET /api/state
      body: Fine
      delay: 300ms
    - mock: GET /slow
      body: <p id=p>Status </p><script>fetch("/api/state").then(r => r.text()).then(text => p.append(text))</script>
      delay: 2100ms
    - click: Go
    - not_see: Broken
  twins:
    - steps: |
        - mock: GET /api/state
          body: Broken
          delay: 300ms
        - mock: GET /slow
          body: <p id=p>Status </p><script>fetch("/api/state").then(r => r.text()).then(text => p.append(text))</script>
          delay: 2100ms
        - click: Go
        - not_see: Broken
      fails: unmet

- name: the time that an app takes to fetch its scripts is not the first step's
  settings: {timeouts: {step: 3s}}
  page: <script async src="/app.js"></script>
  steps: |
    - mock: GET /app.js
      body: document.body.append("Dashboard")
      delay: 3500ms
    - reload
    - see: Dashboard
  twins:
    - {change: ["/app.js", "/other.js"], fails: unmet}

- name: with a clock, timers are still waited for, their errors still heard, and every tick of a long stretch fired
  page: |
    <button onclick="setTimeout(() => out.append('Fine'), 300)">Go</button><p id=out></p><p id=left></p>
    <script>let seconds = 900; const tick = setInterval(() => --seconds || (clearInterval(tick), left.append("Time is up")), 1000)</script>
  steps: |
    - click: Go
    - not_see: Error
    - clock: {advance: 15m}
    - see: Time is up
  twins:
    - {change: ["'Fine'", "'Error'"], fails: unmet, at: 2}
    - {change: ['left.append("Time is up")', "null.left"], steps: "- clock: {advance: 15m}\n  timeout: 60s", fails: page_error}

- name: an error is not ignored for the word favicon in its stack
  page: <button onclick="setFavicon()">Go</button><script>function setFavicon() { document.title = "Set" }</script>
  steps: |
    - click: Go
  twins:
    - {change: ['document.title = "Set"', "null.icon"], fails: page_error}

- name: a clock goes a day ahead on a page that animates without end
  page: |
    <p id=out></p><script>(function draw() { requestAnimationFrame(draw) })(); setTimeout(() => out.append("Expired"), 23 * 3600_000)</script>
  steps: |
    - clock: {advance: 1 day}
    - see: Expired
  twins:
    - {steps: "- clock: {advance: 2s}\n- see: Expired", fails: unmet}

- name: a shared worker's script is not waited for, since its end is never reported
  page: <button onclick="out.append('Done')">Go</button><p id=out></p><script>new SharedWorker("worker.js?v=1")</script>
  files: {worker.js: "onconnect = () => {}"}
  settings: {timeouts: {scenario: 60s, navigation: 90s}}
  steps: |
    - click: Go
    - see: Done
  twins:
    - {change: ["out.append('Done')", ""], fails: unmet}
