- name: a tooltip without its shortcut beats prose, and written words beat an icon
  page: |
    <body onclick="out.append(event.target.closest('[id]').id)"><p>Press <b id=w>Create page</b> to begin.</p>
    <a id=a href=#new title="Create page [e]"><svg width=16 height=16></svg></a>
    <button id=b aria-label="Run cell (Shift+Enter)">▸</button>
    <a id=c href=#add aria-label=Add data-original-title="Add a record"><svg width=16 height=16></svg></a>
    <button id=x aria-label=Clear>×</button> <button id=d>Clear</button>
    <a id=e href=#notes>Notes (3)</a> <a href=#price>Price (net)</a><p id=out></p>
  steps: |
    - click: Create page
    - click: Run cell
    - click: Add a record
    - click: Clear
    - click: Notes
    - see: abcde
  twins:
    - {steps: "- click: Price", fails: not_found, says: 'did you mean "Price (net)"'}
    - {steps: "- not_see: {button: Run cell}", fails: unmet}

- name: an icon goes by its picture, as the last resort
  page: |
    <style>i { display: inline-block; width: 16px; height: 16px; cursor: pointer }</style>
    <body onclick="out.append(event.target.closest('[id]').id)">
    <button id=a><i class="fa-solid fa-trash-can"></i></button> <i id=b class="bi bi-gear-fill"></i>
    <button id=c><svg width=16 height=16><use href="#icon-magnifier"/></svg></button>
    <button id=x><i class=icon-pencil></i></button> <span id=d>Edit</span>
    <button id=e data-testid=go><svg width=16 height=16></svg></button><p id=out></p>
  steps: |
    - click: trash
    - click: Settings
    - click: {button: Search}
    - click: Edit
    - click: {test_id: go}
    - see: abcde
    - expect: {button: trash}
      count: 0
  twins:
    - {change: [icon-pencil, icon-trash-can], at: 1, fails: ambiguous}
    - steps: "- click: Go\n  in: {css: '#e'}"
      fails: not_found
      says: "{test_id: go}  # for number 1"

- name: fields go by their content, their purpose and the words that the browser draws
  page: |
    <body onchange="out.append(event.target.id)">
    <p><a href=#search>Search</a><br><button>Show issue</button><input id=x></p>
    <p><input id=a> <button>Search</button></p><p><input id=b value="New note"></p>
    <p><label>Nickname (optional) <input id=c></label></p><p><input id=d type=file></p><p id=out></p>
  data: {note.txt: Hello}
  steps: |
    - fill: {Search: x, New note: x, Nickname: x}
    - upload: _data/note.txt
      into: Choose File
    - see: abcd
  twins:
    - {change: ['value="New note"', 'type=password value="New note"'], at: 1, fails: not_found}

- name: a link that is drawn as a button is one, and so is a dialog with no role
  page: |
    <button>Behind</button><div style="position: fixed; inset: 0; background: #0008"><div style="background: white; margin: 80px">
    <b>Really?</b> <a href=#yes style="background: tan; padding: 4px" onclick="this.after(' Done')">Delete</a></div></div>
  steps: |
    - see: {dialog: Really?}
    - click: {button: Delete}
      in: {dialog: Really?}
    - see: Done
  twins:
    - {change: ["background: tan;", ""], at: 2, fails: not_found, says: write the words alone}
    - {change: ["position: fixed;", ""], at: 1, fails: unmet}

- name: a message blames a canvas only for words that were drawn into one
  page: <p>Plants</p><canvas id=c></canvas><script>c.getContext("2d").fillText("Fern", 10, 20)</script>
  steps: "- see: Plants"
  twins:
    - {steps: "- click: Fern", fails: not_found, says: into a canvas}
    - {steps: "- see: Palm", fails: unmet, hides: into a canvas}

- name: a suggestion says where, when its name alone would be ambiguous
  page: |
    <table><tr><td>Milk<td><button>Remove</button><tr><td>Eggs<td><button onclick="this.after('Gone')">Remove</button></table>
  steps: |
    - click: {button: Remove, in: {row: Eggs}}
    - see: Gone
  twins:
    - {steps: "- click: Removes", fails: not_found, says: "{button: Remove, in: {row: Eggs}}"}

- name: an icon goes by the start of its tooltip, by a picture in a shadow root, and by its own class
  page: |
    <body onclick="out.append(event.target.closest('[id]').id)">
    <button id=a title="Edit this note"><svg width=16 height=16></svg></button>
    <button id=b title="Confirm changes"><svg class=app-image-done-button width=16 height=16></svg></button>
    <span id=c><template shadowrootmode=open><button><slot></slot></button></template><svg data-icon=set:file-upload width=16 height=16></svg></span>
    <button id=d class=btn-delete style="width: 20px; height: 20px"></button> <button id=x>Save everything</button><p id=out></p>
  steps: |
    - click: pencil
    - click: check
    - click: upload
    - click: trash
    - see: abcd
  twins:
    - {steps: "- click: Save", fails: not_found}
    - {change: [Edit this note, Editions], at: 1, fails: not_found}

- name: words are found without a remark in fainter type
  page: <p onmouseover="out.textContent = 'Hovered'">Bob <span style="color:gray">(away)</span></p><p id=out></p>
  steps: |
    - hover: Bob
    - see: Hovered
  twins:
    - {change: ["color:gray", ""], at: 1, fails: not_found, says: whole name}
    - {change: ["<p id=out>", "<button>Delete <small>everything</small></button><p id=out>"], steps: "- click: Delete", fails: not_found}

- name: a file goes to the transparent field that lies over a button
  page: |
    <div style="position: relative"><button>Import</button><input type=file onchange="out.append(files[0].name)"
      style="position: absolute; inset: 0; opacity: 0"></div><p id=out></p>
  data: {note.txt: Hello}
  steps: |
    - upload: _data/note.txt
      into: Import
    - see: note.txt
  twins:
    - {change: [type=file, type=text], at: 1, fails: not_actionable}

- name: written words beat the same words as another link's tooltip
  page: <a href=#a title="Show data">orders</a> <a href=#b onclick="out.append('Shown')">Show data</a><p id=out></p>
  steps: |
    - click: Show data
    - see: Shown
  twins:
    - {change: [">orders", ">Show data"], at: 1, fails: ambiguous}
