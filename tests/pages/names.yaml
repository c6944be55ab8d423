- name: the visible words differ from the accessible name
  page: <button aria-label="Remove the item" onclick="out.append('Removed')">Delete</button><p id=out></p>
  steps: |
    - click: Delete
    - click: Remove the item
    - see: RemovedRemoved
  twins:
    - steps: "- click: Remove"
      fails: not_found
      says: did you mean "Remove the item"

- name: icons, counts and shortcuts around the words, and a tooltip kept in a data attribute
  page: |
    <body onclick="out.append(event.target.closest('button').value)">
    <button value=a><i style="font-family:'Some Icons'">send</i> Post</button>
    <button value=b>+ NEW NOTE …</button>
    <button value=c>Inbox <span style="background:red">3</span></button>
    <button value=d>Import <kbd>Ctrl+I</kbd></button>
    <button value=e data-tooltip=Archive><svg width=9 height=9></svg></button>
    <p id=out></p>
  steps: |
    - click: Post
    - click: New note
    - click: Import
    - click: Archive
    - click: Inbox
    - see: abdec
  twins:
    - change: [' style="background:red"', ""]
      at: 5
      fails: not_found
      says: whole name

- name: a word that is only marked up inside a name is no target, but a line of its own is
  page: |
    <button onclick="out.append('All gone')"><b>Delete</b> everything</button>
    <button onclick="out.append('Opened')"><div>Reports</div><div>Figures by month</div></button><p id=out></p>
  steps: |
    - click: Reports
    - see: Opened
  twins:
    - steps: "- click: Delete"
      fails: not_found
      says: did you mean "Delete everything"

- name: a button comes before a field and a heading of the same name
  page: |
    <h1>Search</h1><form onsubmit="out.append('Sought ', q.value); return false">
    <input id=q placeholder=Search><button>Search</button></form><p id=out></p>
  steps: |
    - fill: {Search: tea}
    - click: Search
    - see: Sought tea
  twins:
    - change: [<button>, <button disabled>]
      at: 2
      fails: not_actionable
      says: button "Search" is there, but disabled
    - change: [<input id=q placeholder=Search><button>, <button hidden>]
      steps: "- click: Search"
      fails: not_found
      says: is there, but hidden

- name: an icon with no name is reached by the selector that the failure gives
  page: <a href=# onclick="out.append('Opened')"><svg width=16 height=16></svg></a><p id=out></p>
  steps: |
    - click: {css: a}
    - see: Opened
  twins:
    - steps: "- click: Menu"
      fails: not_found
      says: "{css: a}  # for number 1"

- name: every kind of mapping, also inside a shadow root
  page: |
    <body onclick="out.append(event.composedPath()[0].id)">
    <nav><a id=a href=#docs>Docs</a></nav><h2 id=b>Cart</h2><span id=c>Plain</span>
    <label>Town <input id=d></label><input id=e placeholder=Street><button id=f data-testid=pay>Pay</button>
    <div><template shadowrootmode=open><button id=g class=deep><slot></slot></button>
      <label for=h>Code</label><input id=h></template>Slotted</div>
    <p id=out></p>
  steps: |
    - click: {link: Docs, in: {role: navigation}}
    - click: {heading: Cart}
    - click: {text: Plain}
    - click: {label: Town}
    - click: {placeholder: Street}
    - click: {test_id: pay}
    - click: {xpath: //button}
    - see: abcdeff
    - click: Slotted
    - click: Code
    - see: {css: .deep}
    - see: {button: {matches: ^Slot}}
    - expect: Code
      focused: true
  twins:
    - steps: "- click: {button: Docs}"
      fails: not_found
      says: not as a button

- name: first_of takes the first choice that finds exactly one
  page: <button>Next</button><button>Next</button><button onclick="out.append('Went on')">Continue</button><p id=out></p>
  steps: |
    - click: {first_of: [Proceed, Next, Continue]}
    - see: Went on
  twins:
    - change: [">Continue", " hidden>Continue"]
      at: 1
      fails: ambiguous

- name: words that ignore the pointer, on a shape in a diagram
  page: |
    <svg width=200 height=60><g onclick="out.append('Picked')"><rect width=120 height=40 fill=tan />
    <g><text x=20 y=25 pointer-events=none>Start</text></g></g></svg><p id=out></p>
  steps: |
    - click: Start
    - see: Picked
  twins:
    - change: [</g></g>, </g><rect width=120 height=40 /></g>]
      at: 1
      fails: not_actionable
      says: covered

- name: a page that is slow to draw is waited for, and one that stays blank is called so
  page: <body><script>setTimeout(() => (document.body.innerHTML = "<button onclick='this.after(`Begun`)'>Start</button>"), 300)</script>
  steps: |
    - click: Start
    - see: Begun
  twins:
    - change: ["300)", "300000)"]
      at: 1
      fails: not_found
      says: blank or still loading

- name: a plus is not a minus
  page: <button onclick="this.after(' Fewer')">Qty -</button><button onclick="this.after(' More')">QTY +</button>
  steps: |
    - click: Qty +
    - see: More
  twins:
    - {change: ["QTY +", "Help"], fails: not_found, at: 1}
