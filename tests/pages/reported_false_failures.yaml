# Sound pages that failed in other tools, or that their threads suggest.

# github.com/adobe/react-spectrum/issues/8014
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

# github.com/hoppscotch/hoppscotch/pull/6009
- name: a shortcut on a key of another layout
  page: <p id=out>Keys</p><script>onkeydown = (event) => event.ctrlKey && event.key == "ö" && out.append(" opened")</script>
  steps: |
    - press: Ctrl+Ö
    - see: Keys opened
  twins:
    - {steps: "- press: ö\n- see: Keys opened", fails: unmet}

# github.com/WICG/keyboard-map/issues/31
- name: Shift with a digit or a sign gives what the keyboard prints on that key
  page: <p id=out>Keys</p><script>onkeydown = (event) => event.key == "?" && out.append(" help")</script>
  steps: |
    - press: Shift+/
    - see: Keys help
  twins:
    - {steps: "- press: /\n- see: Keys help", fails: unmet}

# github.com/jcubic/jquery.terminal/issues/288
- name: a terminal that reads only key events gets every character
  page: <pre id=out tabindex=0 onkeypress="this.append(event.key)">$ </pre>
  steps: |
    - click: {css: pre}
    - type: pris 5€ på øl
    - see: pris 5€ på øl
  twins:
    - {change: ["onkeypress", "onpaste"], fails: unmet}

# github.com/mozilla/geckodriver/issues/790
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

# github.com/hotwired/hotwire-native-ios/issues/33
- name: a page that loads itself again when one comes back to it
  page: |
    <a href=next.html>On</a><p id=out></p>
    <script>const { type } = performance.getEntriesByType("navigation")[0]; type == "back_forward" ? location.reload() : out.append("By " + type)</script>
  files: {next.html: <h1>Next</h1>}
  steps: |
    - click: "On"
    - back
    - see: By reload
  twins:
    - {change: ["location.reload()", "0"], fails: unmet}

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

# github.com/GoogleChrome/web.dev/issues/4124
- name: a button far down in sections that are drawn only when near
  page: |
    <style>section { content-visibility: auto } section div { height: 1500px }</style>
    <section><div>One</div></section><section><div>Two</div></section><section><div>Three</div></section>
    <section><div></div><button onclick="this.after('Posted')">Post</button></section>
  steps: |
    - click: Post
    - see: Posted
  twins:
    - {change: ["<button", "<button disabled"], at: 1, fails: not_actionable}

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
