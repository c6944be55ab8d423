# Broken pages that passed in other tools, or that their threads suggest. The first twin of each is the broken page.

# github.com/cypress-io/cypress/issues/5480
- name: typing goes on in a field that is drawn anew, if that gets the focus
  page: |
    <div id=box><label>Town <input></label></div>
    <script>box.oninput = () => {
      const { value } = box.querySelector("input"); box.innerHTML = "<label>Town <input></label>";
      const field = box.querySelector("input"); field.value = value; field.focus();
    }</script>
  steps: |
    - type: Bergen
      into: Town
  twins:
    - {change: [" field.focus();", ""], fails: not_actionable, says: lost the focus}

# github.com/cypress-io/cypress/issues/8381
- name: the focus may move on to another field while keys are typed, but not to a button
  page: <label>Code <input maxlength=2 oninput="value.length == 2 && rest.focus()"></label><input id=rest><button id=help>Help</button>
  steps: |
    - type: "4711"
      into: Code
  twins:
    - {change: ["rest.focus", "help.focus"], fails: not_actionable, says: lost the focus}

# github.com/cypress-io/cypress/issues/5662
- name: a click is lost when leaving a field pushes the button away
  page: |
    <label>Name <input onblur="tip.style.height = '2px'"></label><div id=tip></div><button>Send</button>
  steps: |
    - type: Ada
      into: Name
    - click: Send
  twins:
    - {change: ["'2px'", "'90px'"], fails: not_actionable, says: between the press and the release}

# github.com/react/react/issues/4210
- name: a click is lost when leaving a field draws the button anew
  page: |
    <label>Name <input onchange="bar.title = bar.innerHTML"></label><div id=bar><button>Send</button></div>
  steps: |
    - type: Ada
      into: Name
    - click: Send
  twins:
    - {change: ["bar.title", "bar.innerHTML"], fails: not_actionable, says: between the press and the release}

# github.com/cypress-io/cypress/issues/7226
- name: an option in a disabled group cannot be chosen
  page: <label>Fruit <select><option>None<optgroup label=Sweet><option>Fig</optgroup></select></label>
  steps: |
    - select: Fig
      from: Fruit
  twins:
    - {change: ["label=Sweet", "label=Sweet disabled"], fails: not_actionable}

# github.com/cypress-io/cypress/issues/5951
- name: a list in a disabled fieldset cannot be used
  page: <fieldset><label>Fruit <select><option>None<option>Fig</select></label></fieldset>
  steps: |
    - select: Fig
      from: Fruit
  twins:
    - {change: ["<fieldset>", "<fieldset disabled>"], fails: not_actionable}

# github.com/getsentry/sentry-javascript/pull/18054
- name: a promise that a worker leaves rejected is a page error
  page: |
    <button onclick="worker.postMessage(1)">Count</button><p id=out></p>
    <script>
      const code = "onmessage = async () => { setTimeout(postMessage, 200, 'Counted'); Math.abs(1) }";
      const worker = new Worker(URL.createObjectURL(new Blob([code]))); worker.onmessage = ({ data }) => out.append(data);
    </script>
  steps: |
    - click: Count
      then: {see: Counted}
  twins:
    - {change: ["Math.abs", "Math.nope"], fails: page_error}

# github.com/neomjs/neo/pull/18716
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

# github.com/0xGF/boneyard/issues/93
- name: not_see waits for a part that says it is busy
  page: |
    <button onclick="out.ariaBusy = true; setTimeout(() => { out.ariaBusy = false; out.innerText = 'Ready' }, 1100)">Load</button><p id=out>…</p>
  steps: |
    - click: Load
    - not_see: Failed
      timeout: 3s
  twins:
    - {change: ["'Ready'", "'Failed'"], fails: unmet}

# github.com/cypress-io/cypress/pull/34642
- name: not_see follows an answer that streams for longer than the time to settle
  settings: {timeouts: {settle: 1s}}
  page: |
    <button onclick="ask()">Ask</button><p id=out></p>
    <script>async function ask() {
      const { body } = await fetch("/live/answer?gap=0.25&say=a,b,c,d,e,f,Done");
      for await (const text of body.pipeThrough(new TextDecoderStream())) out.append(text, " ");
    }</script>
  steps: |
    - click: Ask
    - not_see: Traceback
      timeout: 4s
  twins:
    - {change: [",Done", ",Traceback"], fails: unmet}

# github.com/whatwg/html/issues/2775
- name: an error page is no download
  page: <a download=list.csv href="/live/answer?status=200&say=Oops">Export</a>
  steps: |
    - click: Export
      download: {}
  twins:
    - {change: ["status=200", "status=404"], fails: unmet}

# github.com/microsoft/playwright/issues/33367
- name: a button that ignores the pointer cannot be clicked
  page: <main style="pointer-events:auto"><button>Next</button></main>
  steps: |
    - click: Next
  twins:
    - {change: [":auto", ":none"], fails: not_actionable}

# github.com/fredsa/gwt-dnd/issues/56
- name: nothing can be dropped on a zone that lies under a panel
  page: |
    <p draggable=true>Card</p>
    <section aria-label=Done style="height:80px" ondragover="return false" ondrop="this.append('Got it')">Done</section>
    <div style="position:relative;top:0;height:80px"></div>
  steps: |
    - drag: Card
      to: {region: Done}
  twins:
    - {change: ["top:0", "top:-80px"], fails: not_actionable, says: did not take}

# github.com/facebookarchive/fixed-data-table/issues/84
- name: a page whose scrolling is locked cannot be scrolled
  page: <body style="overflow:auto"><h1>Terms</h1><div style="height:3000px"></div><p>The end</p>
  steps: |
    - scroll: bottom
  twins:
    - {change: [":auto", ":hidden"], fails: not_actionable, says: scrolling is locked}

# github.com/cockroachdb/cockroach/pull/161421
- name: see_url of the page that was opened waits for a redirect that its script is about to make
  page: |
    <h1>Admin</h1><script>fetch("/live/answer?wait=0.5&status=200").then(({ ok }) => ok || location.assign("in.html"))</script>
  files: {in.html: <h1>Sign in</h1>}
  steps: |
    - see_url: /FOLDER/index.html
  twins:
    - {change: ["status=200", "status=401"], fails: unmet}
