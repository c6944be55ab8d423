# Sound pages that failed in other tools, or that their threads suggest.

# github.com/cypress-io/cypress/issues/4233
- name: a row is brought out from under a sticky header inside a fixed panel
  page: |
    <div style="position:fixed;inset:0;overflow:auto" id=panel><h2 style="position:sticky;top:0;margin:0;height:420px;background:#ccc" id=out>Desks</h2></div>
    <script>for (let n = 1; n < 60; n++) panel.insertAdjacentHTML("beforeend", `<p><button onclick="out.append(' took ${n}')">Desk ${n}</button>`)</script>
  steps: |
    - click: Desk 50
    - click: Desk 9
    - see: took 50 took 9
  twins:
    - {change: ["height:420px", "height:720px"], at: 1, fails: not_actionable}

# github.com/microsoft/playwright/issues/17621
- name: a card is dragged to a zone below the fold
  page: |
    <p draggable=true>Card</p><div style="height:2000px"></div>
    <section aria-label=Done style="height:80px" ondragover="return false" ondrop="this.append(' has it')">Done</section>
  steps: |
    - drag: Card
      to: {region: Done}
    - see: Done has it
  twins:
    - {change: ['ondragover="return false" ', ""], at: 1, fails: not_actionable}

# github.com/microsoft/playwright/issues/17153
- name: a list that sorts during the drag, and never hears a drop, took it
  page: |
    <p draggable=true id=a>Wash</p><p ondragenter="this.after(a)">Dry</p>
  steps: |
    - drag: Wash
      to: Dry
    - see: Dry Wash
  twins:
    - {change: [' ondragenter="this.after(a)"', ""], at: 1, fails: not_actionable}

# github.com/puppeteer/puppeteer/issues/4041
- name: a mock answers a request that goes through a service worker
  page: |
    <button id=b disabled onclick="fetch('/api/rate').then(r => r.text()).then(text => out.append(text))">Rate</button><p id=out></p>
    <script>navigator.serviceWorker.oncontrollerchange = () => b.disabled = false; navigator.serviceWorker.register("worker.js")</script>
  files:
    worker.js: onactivate = () => clients.claim(); onfetch = (event) => event.respondWith(fetch(event.request))
  steps: |
    - mock: GET /api/rate
      body: Nine
    - click: Rate
    - see: Nine
  twins:
    - {change: ["/api/rate", "/api/other"], fails: unmet}

# github.com/microsoft/playwright/issues/1967
- name: a download from a link that opens a new tab
  page: <a target=_blank href="/live/answer?Content-Disposition=attachment;filename=a.csv&say=Fig">Export</a>
  steps: |
    - click: Export
      download: {name: a.csv, contains: Fig}
    - see: Export
  twins:
    - {change: ["Fig", "Yam"], at: 1, fails: unmet}

# github.com/puppeteer/puppeteer/issues/6968
- name: a download that the server takes longer than a step to make
  settings: {timeouts: {step: 2s}}
  page: <button onclick="window.open('/live/answer?wait=2.5&Content-Disposition=attachment;filename=a.csv&say=Fig')">Export</button>
  steps: |
    - click: Export
      download: {name: a.csv}
  twins:
    - {change: ["window.open", "String"], fails: timeout}

# github.com/microsoft/playwright/issues/31225
- name: a shortcut on a key of another layout
  page: <p id=out>Keys</p><script>onkeydown = (event) => event.ctrlKey && event.key == "ö" && out.append(" opened")</script>
  steps: |
    - press: Ctrl+Ö
    - see: Keys opened
  twins:
    - {steps: "- press: ö\n- see: Keys opened", fails: unmet}

# github.com/cypress-io/cypress/issues/5703
- name: a field that selects its text when it gets the focus is typed over
  page: <label>Amount <input value=1 onfocus="select()"></label><label>Days <input type=number value=2 onfocus="select()"></label>
  steps: |
    - type: "10"
      into: Amount
    - expect: Amount
      value: "10"
    - type: "3"
      into: Days
    - expect: Days
      value: "3"
    - fill: {Amount: "4"}
    - type: "5"
    - expect: Amount
      value: "45"
  twins:
    - {change: ['value=1 onfocus="select()"', value=1], at: 2, fails: unmet}

# github.com/microsoft/playwright/pull/6273
- name: a terminal that reads only key events gets every character
  page: <pre id=out tabindex=0 onkeypress="this.append(event.key)">$ </pre>
  steps: |
    - click: {css: pre}
    - type: pris 5€ på øl
    - see: pris 5€ på øl
  twins:
    - {change: ["onkeypress", "onpaste"], fails: unmet}

# github.com/puppeteer/puppeteer/issues/257
- name: the same address is opened with another part after its hash
  page: <p id=out></p><script>onhashchange = () => out.innerText = "At " + location.hash.slice(1)</script>
  steps: |
    - open: /FOLDER/index.html#b
    - open: /FOLDER/index.html#b
    - open: /FOLDER/index.html#c
    - back
    - see: At b
  twins:
    - {change: ["onhashchange", "onpaste"], fails: unmet}

# github.com/cypress-io/cypress/issues/4356
- name: a row of a virtual list is clicked although scrolling to it gives its element to another row
  page: |
    <p id=out></p><div id=list style="height:200px;overflow:auto;position:relative"><div style="height:3000px"></div></div>
    <script>
      const rows = Array.from({ length: 16 }, () => list.appendChild(document.createElement("button")));
      (list.onscroll = () => rows.forEach((row, place) => {
        const n = Math.floor(list.scrollTop / 30) + place;
        row.style = `position:absolute;height:30px;top:${n * 30}px`; row.innerText = `Ship ${n}`; row.onclick = () => out.append(`Took ${n}`);
      }))();
    </script>
  steps: |
    - click: Ship 13
    - see: Took 13
  twins:
    - {change: ["Took ${n}", "Took ${n + 1}"], fails: unmet}

# github.com/microsoft/playwright-python/issues/1739
- name: keys wait for the page that a chain of redirects ends on
  page: <a href="hop.html">Sign in</a>
  files:
    hop.html: <meta http-equiv=refresh content="0;url=/live/answer?wait=0.4&say=<input aria-label=User autofocus>"><p>One moment
  steps: |
    - click: Sign in
    - type: ada
    - expect: User
      value: ada
  twins:
    - {change: ["hop.html", "#"], fails: not_found}

# github.com/microsoft/playwright/issues/40941
- name: a full-page capture holds a picture that a scroll listener loads
  page: |
    <h1>Gallery</h1><div style="height:2500px"></div><p id=far data-bg=far.png>Far</p><div style="height:2500px"></div>
    <script>onscroll = () => { const { top } = far.getBoundingClientRect(); if (top > 0 && top < innerHeight) far.innerText = "Loaded" }</script>
  steps: |
    - capture: gallery
      full_page: true
    - expect: {css: "#far"}
      text: Loaded
  twins:
    - {change: ["onscroll", "onpaste"], fails: unmet}

# github.com/cypress-io/cypress/issues/7462
- name: a fixed dialog is used although its parent has no size and hides what overflows
  page: |
    <h1>Goals</h1><div style="width:0;height:0;overflow:hidden"><div style="position:fixed;top:90px"><button onclick="this.after('Kept')">Save</button></div></div>
  steps: |
    - click: Save
    - see: Kept
  twins:
    - {change: ["position:fixed", "position:static"], at: 1, fails: not_found}

# github.com/cypress-io/cypress/issues/2551
- name: keys wait for a dialog that takes the focus when it has slid in
  page: |
    <button onclick="box.style.translate = '0'">Rename</button>
    <div id=box style="translate:-200px;transition:translate .4s" ontransitionend="title_.focus()"><input id=title_ aria-label=Title></div>
  steps: |
    - click: Rename
    - type: Plans
    - expect: Title
      value: Plans
  twins:
    - {change: ["title_.focus()", ""], fails: unmet}
