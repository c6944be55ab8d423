- name: whenever clears a modal banner that has the page's own names, each time it comes
  settings: {whenever: [{see: Join our newsletter, click: Close, in: {role: dialog}}]}
  page: |
    <label>Email <input id=own></label><button onclick="said.textContent = 'Closed the account'">Close</button>
    <button onclick="news.showModal()">Next</button><p id=said></p>
    <button onclick="said.textContent = 'Saved ' + own.value">Save</button>
    <dialog id=news>Join our newsletter today <label>Email <input></label><button onclick="news.close()">Close</button></dialog>
    <script>news.showModal()</script>
  steps: |
    - click: Next
    - fill: {Email: ada@example.test}
    - click: Next
    - {click: Missing, optional: true, timeout: 300ms}
    - click: Save
    - see: Saved ada@example.test
    - not_see: Join our newsletter
  twins:
    - {change: ["news.close()", ""], steps: "- click: Save", fails: not_actionable, says: is still there}
    - change: ["news.close()", "news.close(); setTimeout(() => news.showModal(), 150)"]
      steps: "- see: Saved\n  timeout: 5s"
      fails: not_actionable
      says: keeps coming back

- name: whenever clicks the banner's own button, keeps the focus, and leaves the same words alone elsewhere
  settings: {whenever: [{see: We use cookies, click: Accept}]}
  page: |
    <form onsubmit="said.textContent = 'Searched'; return false"><label>Search <input oninput="bar.hidden = false"></label></form>
    <button onclick="said.textContent = 'Offer accepted'">Accept</button><p id=said></p><a href=policy.html>Policy</a>
    <div id=bar hidden style="position:fixed;bottom:0"><p>We use cookies.</p><button onclick="bar.remove()">Accept</button></div>
  files: {policy.html: <p>We use cookies for three things.</p>}
  steps: |
    - fill: {Search: tea}
    - press: Enter
    - see: Searched
    - not_see: We use cookies
    - click: Policy
    - {expect: {role: paragraph}, text: three things}
  twins:
    - {change: ['<button onclick="bar.remove()">Accept</button>', ""], at: 4, fails: unmet, says: still shows}

- name: whenever finds a banner in a frame that covers the page
  settings: {whenever: [{see: Your privacy, click: {button: Agree}}]}
  page: |
    <button onclick="this.after(' Bought')">Buy</button>
    <iframe style="position:fixed;inset:0;width:100%;height:100%;background:#eee"
      srcdoc="<p>Your privacy</p><button onclick='frameElement.remove()'>Agree</button>"></iframe>
  steps: |
    - click: Buy
    - see: Bought
  twins:
    - {change: [">Agree", ">Options"], at: 1, fails: not_actionable}

- name: never_see takes only what shows, however briefly
  settings: {never_see: [undefined, {matches: 'Error \d+'}]}
  page: |
    <p hidden id=late>undefined</p><p id=fade style="opacity:0">undefined</p><p>undefinedness</p><input value=undefined>
    <iframe style="visibility:hidden" srcdoc="undefined"></iframe><p id=said></p><div id=host></div>
    <button onclick="said.textContent = 'undefined'; said.textContent = 'Paying'; start(); setTimeout(end, 150)">Pay</button>
    <script>
      const shadow = host.attachShadow({ mode: "open" });
      const start = () => {};
      const end = () => { said.textContent = "Paid"; late.hidden = true; shadow.innerHTML = "" };
    </script>
  steps: |
    - click: Pay
  twins:
    - {change: ["'Paying'", "'Total: ' + undefined"], fails: never_see, says: "Total: undefined"}
    - {change: ["() => {}", "() => late.hidden = false"], fails: never_see}
    - {change: ["() => {}", "() => shadow.innerHTML = '<b>Error 42</b>'"], fails: never_see, says: Error 42}
    - {change: ["() => {}", "() => fade.animate({ opacity: [0, 1, 0] }, 900)"], fails: never_see}
    - {change: ["() => {}", "() => document.querySelector('iframe').style = ''"], steps: "- click: Pay\n  then: {see: Never}", fails: never_see}
    - {change: ["() => {}", "() => alert(undefined)"], steps: "- click: Pay\n  dialog: accept", fails: never_see}

- name: never_see on a page that the next step leaves at once, and in a tab that the last one opens
  settings: {never_see: Traceback}
  page: <a href=broken.html target=_blank>Report</a>
  files: {broken.html: <pre>Traceback (most recent call last)</pre>}
  steps: "- see: Report"
  twins:
    - {steps: "- open: /FOLDER/broken.html\n- open: /FOLDER/index.html", at: 1, fails: never_see, says: most recent call}
    - {steps: "- click: Report", fails: never_see}
