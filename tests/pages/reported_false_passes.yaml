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

# github.com/DevExpress/testcafe/issues/423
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

# github.com/puppeteer/puppeteer/issues/2761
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

# github.com/cypress-io/cypress/issues/1178
- name: words inside a polygon with no area are not seen
  page: |
    <h1>Offers</h1><p style="clip-path:polygon(0 0, 100% 0, 100% 100%, 0 100%)">Half price</p>
  steps: |
    - see: Half price
  twins:
    - {change: ["100% 100%, 0 100%", "100% 0, 0 0"], fails: unmet}

# github.com/cypress-io/cypress/issues/6958
- name: a box is not taken for unticked while a loading screen stands in for the app
  page: |
    <label><input type=checkbox id=news> Newsletter</label><div id=splash style="position:fixed;inset:0;background:#fff">Loading</div>
    <script>fetch("/live/answer?wait=0.7").then(() => { news.checked = false; splash.remove() })</script>
  steps: |
    - expect: {css: "#news"}
      checked: false
  twins:
    - {change: ["= false", "= true"], fails: unmet}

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

# github.com/cypress-io/cypress/issues/30555
- name: words in a closed disclosure are not seen
  page: <details open><summary>Delivery</summary><p>Free over 50</p></details>
  steps: |
    - see: Free over 50
  twins:
    - {change: [" open", ""], fails: unmet}

# github.com/microsoft/playwright/issues/2403
- name: a button that ignores the pointer cannot be clicked
  page: <main style="pointer-events:auto"><button>Next</button></main>
  steps: |
    - click: Next
  twins:
    - {change: [":auto", ":none"], fails: not_actionable}

# github.com/microsoft/playwright/issues/10513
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

# github.com/cypress-io/cypress/issues/29921
- name: a page whose scrolling is locked cannot be scrolled
  page: <body style="overflow:auto"><h1>Terms</h1><div style="height:3000px"></div><p>The end</p>
  steps: |
    - scroll: bottom
  twins:
    - {change: [":auto", ":hidden"], fails: not_actionable, says: scrolling is locked}

# github.com/cypress-io/cypress/pull/5590
- name: words that are turned edge on are not seen
  page: <h1>Card</h1><div style="perspective:400px;width:200px"><p style="transform:rotateY(20deg);text-align:center">The answer</p></div>
  steps: |
    - see: The answer
  twins:
    - {change: ["20deg", "90deg"], fails: unmet}
