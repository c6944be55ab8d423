# Markup as real apps and their widget libraries write it.

- name: a tick box that only its classes declare is ticked by the words beside it
  page: |
    <style>.tree-checkbox, .ui-switch { display: inline-block; width: 14px; height: 14px; border: 1px solid }
    .tree-checkbox-checked, .ui-switch.is-on { background: blue }</style>
    <div><span class=tree-checkbox onclick="classList.toggle('tree-checkbox-checked')"></span> <span>depth</span></div>
    <div class=node-selected><span class="tree-checkbox tree-checkbox-checked" onclick="classList.toggle('tree-checkbox-checked')"></span> <span>Dataset</span></div>
    <div>Alerts <i class=ui-switch onclick="classList.toggle('is-on')"></i></div>
  steps: |
    - check: depth
    - uncheck: Dataset
    - check: Alerts
    - expect: Dataset
      checked: false
    - expect: {css: ".tree-checkbox-checked, .is-on"}
      count: 2
  twins:
    - {change: [" onclick=\"classList.toggle('is-on')\"", ""], at: 3, fails: unmet}
    - {change: [is-on, lit], steps: "- uncheck: Alerts", fails: not_found}

- name: a box that draws nothing, and a link around a button, are no second match
  page: |
    <table><tr><td><input type=checkbox onclick="out.append('a')">
    <label style="color: transparent"><input type=checkbox style="width: 0; appearance: none"><svg width=16 height=16><rect width=9 height=9 fill=currentColor /></svg></label>
    <td>linear</table><p><a href=#back><button onclick="out.append('b')">←</button></a> <b>Runs</b></p><p id=out></p>
  steps: |
    - check: {role: checkbox}
      in: {row: linear}
    - click: {role: button, left_of: Runs}
    - see: ab
  twins:
    - {change: ["color: transparent", "color: grey"], at: 1, fails: ambiguous}

- name: one line of a drop zone names it, but not half of a name that runs over two lines
  page: |
    <button onclick="out.append('Chosen')"><div>Drop Image Here <span style="display: block">- or -</span> Click to
    Upload</div></button><button>Delete<br>all users</button><p>Ada<br>Lovelace</p><p id=out></p>
  steps: |
    - click: Click to Upload
    - see: Chosen
  twins:
    - {steps: "- click: Delete", fails: not_found}
    - {steps: "- click: Ada", fails: not_found, says: write the words as the page shows them}

- name: a button in a cell is no part of its value
  page: |
    <table><tr><th>Paper<th>Sheets<th>Note
    <tr><td>Gloss <button>Rename</button><td>60 <button aria-haspopup=menu>⋮</button><td><button aria-haspopup=menu>⋮</button></table>
  steps: |
    - see_table: [{Paper: Gloss, Sheets: 60, Note: ""}]
  twins:
    - {change: [<button>Rename</button>, <span>paper</span>], fails: unmet}

- name: a tile's own veil and its stretched link are no covers
  page: |
    <style>li, .card { position: relative; width: 200px } .frame::after, a::after, .veil { content: ""; position: absolute; inset: 0 }</style>
    <ul><li role=checkbox onclick="out.append('a')"><div class=frame><svg role=img aria-label=Pumpkin width=60 height=40></svg></div></ul>
    <div class=card><h3>Green tea</h3><a href=#tea onclick="out.append('b')">More</a> <span onclick="">Buy</span></div><p id=out></p>
  steps: |
    - click: Pumpkin
    - click: Green tea
    - see: ab
  twins:
    - {change: [</ul>, "</ul><div class=veil style='height: 70px'></div>"], at: 1, fails: not_actionable}
    - {steps: "- click: Buy", fails: not_actionable}

- name: stars with no role and no pointing cursor are counted, and a lone star is not pressed
  page: |
    <style>i { display: inline-block; width: 16px; height: 16px; background: gold }</style>
    <h2><i class="fa fa-star"></i> Reviews</h2><div><label>Rating</label><div onclick="out.append('Rated ', event.target.id)">
    <i id=1 class="glyphicon glyphicon-star-empty"></i> <i id=2 class="glyphicon glyphicon-star-empty"></i>
    <i id=3 class="glyphicon glyphicon-star-empty"></i></div></div><p id=out></p>
  steps: |
    - click: star
      nth: 2
    - see: Rated 2
  twins:
    - {change: [glyphicon-star-empty, dot], at: 1, fails: not_found}

- name: the marks around a quotation are read
  page: <p>Deleted <q>Old <q>tea</q> notes</q> today</p>
  steps: |
    - see: ["Deleted \"Old 'tea' notes\" today", Deleted Old tea notes today]
  twins:
    - {change: [<p>, "<p style='quotes: none'>"], fails: unmet}

- name: an icon is found by a tooltip that exists only while the pointer is on it
  page: |
    <style>button { width: 32px; height: 32px } #tip { position: fixed; top: 48px }</style>
    <button id=a><svg width=9 height=9 class=lucide-box /></button><button id=b><svg width=9 height=9 class=lucide-grid /></button>
    <button id=c><svg width=9 height=9 class=lucide-grid /></button><p id=out style="margin-top: 60px"></p>
    <script>
      const tips = { a: "Packages", b: "Toggle app view", c: "Dark theme" };
      for (const button of document.querySelectorAll("button")) {
        let timer;
        const html = `<div id=tip role=tooltip style="left: ${button.offsetLeft}px">${tips[button.id]} <kbd>Ctrl+.</kbd></div>`;
        button.onclick = () => out.append("Pressed ", button.id);
        button.onpointerenter = () => (timer = setTimeout(() => document.body.insertAdjacentHTML("beforeend", html), 150));
        button.onpointerleave = () => (clearTimeout(timer), window.tip?.remove());
      }
    </script>
  steps: |
    - click: Toggle app view
      timeout: 2s
    - see: Pressed b
  twins:
    - {change: [Toggle app view, Toggle app view for everyone], at: 1, fails: not_found}
    - {change: [Dark theme, Toggle app view], at: 1, fails: ambiguous}

- name: an upload goes to the field with the caption, and not to the menu's link of that name
  page: |
    <nav><a href=/files>Files</a></nav>
    <p><label>Files</label> <span><input type=file onchange="out.append('Got ', files[0].name)"></span></p>
    <p><label>Photo: <small>(Max: 2,048KiB)</small> <input type=file onchange="out.append(' as a photo')"></label></p>
    <p><label>Phone (work) <input></label></p><p id=out></p>
  data: {cv.txt: Ada}
  steps: |
    - upload: _data/cv.txt
      into: Files
    - upload: _data/cv.txt
      into: Photo
    - see: Got cv.txt as a photo
  twins:
    - {steps: "- fill: {Phone: 555}", fails: not_found}

- name: a menu may give a caption and its list an item each
  page: |
    <ul style="list-style: none"><li><h6>Action</h6><li><select onchange="out.append('To ', value)"><option>Take<option>Close</select>
    <li><h6>Owner</h6><li><select><option>Nobody<option>Close</select></ul><p id=out></p>
  steps: |
    - select: Close
      from: Action
    - see: To Close
  twins:
    - {change: ["<li><h6>Action</h6><li><select", "<li><h6>Action</h6><li><select hidden"], at: 1, fails: not_found}

- name: a part that shows before its script has come is not pressed until then
  page: |
    <button onclick="setTimeout(show, 300)">Open</button><main id=part></main><p id=out></p>
    <script>
      function show() {
        part.innerHTML = `<a href=#new onclick="window.isLoaded && out.append('Inserted')">Insert</a>`;
        const src = "/live/answer?wait=0.6&Content-Type=text/javascript&say=isLoaded=true";
        document.head.append(Object.assign(document.createElement("script"), { src }));
      }
    </script>
  steps: |
    - click: Open
    - click: Insert
    - see: Inserted
  twins:
    - {change: [isLoaded=true, isLoaded=false], fails: unmet}

- name: a context menu that opens a moment late is waited for
  page: |
    <p oncontextmenu="setTimeout(show, 300); outerHTML = outerHTML; return false">Harbour</p><button onclick="out.append('Tab')">Properties</button><p id=out></p>
    <script>
      const menu = `<ul role=menu style="position: fixed; top: 20px; left: 200px"><li role=menuitem onclick="out.append('Dialog')">Properties...</ul>`;
      const show = () => document.body.insertAdjacentHTML("beforeend", menu);
    </script>
  steps: |
    - right_click: Harbour
    - click: Properties...
    - see: Dialog
  twins:
    - {change: ["setTimeout(show, 300); ", ""], fails: unmet}

- name: a box that the pointer's coming shows is no second match
  page: |
    <style>.pin { display: none } tr:hover .pin { display: inline }</style>
    <table><tr><td><input type=checkbox class=pin> <input type=checkbox onclick="out.append('Chosen')"><td>boosted</table><p id=out></p>
  steps: |
    - check: {role: checkbox}
      in: {row: boosted}
    - see: Chosen
  twins:
    - {change: ["display: none", "color: red"], at: 1, fails: ambiguous}

- name: a link and a button that only goes to the same address are one
  page: |
    <button onclick="window.location.href='cart.html';">View cart</button> <a href=cart.html>View cart</a>
  files: {cart.html: <h1>Your cart</h1>}
  steps: |
    - click: View cart
    - see: Your cart
  twins:
    - {change: [href=cart.html, href=other.html], at: 1, fails: ambiguous}

- name: a caption in a section that also has radio buttons leads to its own control
  page: |
    <fieldset><p><b>Boat:</b> <select><option>Punt<option>Ketch</select>
    <p><b>Status:</b> <label><input type=radio name=s>Yes</label> <label><input type=radio name=s>No</label>
    <p><b>Listed:</b> <label><input type=radio name=l>Yes</label> <label><input type=radio name=l id=unlisted>No</label>
    <p><b>Notes:</b> <textarea></textarea></fieldset>
  steps: |
    - fill: {Notes: Leaks, Listed: "No"}
    - select: Ketch
      from: Boat
    - expect: {role: textbox, right_of: Notes}
      value: Leaks
    - expect: {css: "#unlisted"}
      checked: true
  twins:
    - {change: [<textarea></textarea>, ""], steps: "- fill: {Notes: Yes}", fails: not_found}

- name: radio buttons that each have a name of their own are one group in their box
  page: |
    <fieldset onchange="for (const each of elements) each.checked = each == event.target; out.textContent = 'Paper ' + event.target.value">
    <span>Size</span><div><label><input type=radio name=r1 value=A4 checked> A4</label>
    <label><input type=radio name=r2 value=A3> A3</label></div></fieldset><p id=out></p>
  steps: |
    - select: A3
      from: Size
    - see: Paper A3
    - fill: {Size: A4}
    - see: Paper A4
  twins:
    - {change: ["> A3<", "> A2<"], at: 1, fails: not_found}

- name: a title leads past a filter box to the list under it
  page: |
    <div><h2>Available boats</h2><p style="margin: 0"><input placeholder=Filter></p>
    <select multiple onchange="out.append('Took ' + value)"><option>Punt<option>Ketch</select></div><p id=out></p>
  steps: |
    - select: Ketch
      from: Available boats
    - see: Took Ketch
  twins:
    - {change: [<option>Ketch, ""], at: 1, fails: not_found}

- name: an editor's frame that never had an address is read and written
  page: |
    <label for=body>Content:</label><div><iframe src='javascript:""'></iframe></div><textarea id=body hidden></textarea>
    <button onclick="out.append('Sent ' + frames[0].document.body.innerText)">Send</button><p id=out></p>
    <script>const inner = frames[0].document; inner.open(); inner.write('<body contenteditable><p>Draft'); inner.close()</script>
  steps: |
    - see: Draft
    - fill: {Content: High tide}
    - click: Send
    - see: Sent High tide
  twins:
    - {change: [" contenteditable", ""], at: 2, fails: not_found}
    - {steps: "- not_see: Draft", fails: unmet}

- name: an icon goes by the first word of its tooltip, whatever sign follows that
  page: |
    <button title="Search, or press Alt+S" onclick="out.append('Open')"><svg width=16 height=16><circle r=8 /></svg></button>
    <dialog><button>Search</button></dialog><p id=out></p>
  steps: |
    - click: Search
    - see: Open
  twins:
    - {change: ["Search, or", "Searches, or"], at: 1, fails: not_found}

- name: a text is for the field, when a tick box has the same name
  page: |
    <p><label><input type=checkbox>Title</label><p><label>Title <input oninput="out.textContent = 'Now ' + value"></label><p id=out></p>
  steps: |
    - fill: {Title: Moorings}
    - see: Now Moorings
  twins:
    - {steps: "- fill: {Title: 'yes'}", fails: ambiguous}
    - {change: [" type=checkbox", ""], at: 1, fails: ambiguous}

- name: an editor's label leads into its frame, and not to the list under it
  page: |
    <div><label for=body>Text</label><textarea id=body hidden></textarea>
    <div><iframe srcdoc="<body contenteditable>"></iframe></div><select><option>HTML<option>Plain</select></div>
    <button onclick="out.append('Sent ' + frames[0].document.body.innerText)">Send</button><p id=out></p>
  steps: |
    - fill: {Text: High tide}
    - click: Send
    - see: Sent High tide
  twins:
    - {change: [" contenteditable", ""], at: 1, fails: not_found}

- name: a radio button's caption also serves the field beside it
  page: |
    <p><label><input type=radio name=end>Never</label>
    <p><label><input type=radio name=end checked>Ending after</label> <input type=number oninput="out.textContent = value + ' times'"><p id=out></p>
  steps: |
    - fill: {Ending after: 5}
    - see: 5 times
  twins:
    - {change: [type=number, type=hidden], at: 1, fails: not_found}

- name: one caption serves two drawn lists, and the option says which
  page: |
    <style>.list { display: inline-block; position: relative } ul { position: absolute; background: white; margin: 0 }</style>
    <div><span>Queue</span>
    <div class=list><select hidden><option>equals<option>excludes</select></div>
    <div class=list><select hidden><option>General<option>Moorings</select></div></div><p id=out></p>
    <script>
      for (const real of document.querySelectorAll('select')) {
        const options = [...real.options].map(each => `<li role=option>${each.text}`).join('')
        real.insertAdjacentHTML('afterend', `<button role=combobox aria-haspopup=listbox>${real.value}</button><ul role=listbox hidden>${options}</ul>`)
        const button = real.nextElementSibling, list = button.nextElementSibling
        button.onclick = () => list.hidden = !list.hidden
        list.onclick = event => { real.value = button.textContent = event.target.textContent; list.hidden = true; out.append(`[${real.value}]`) }
      }
    </script>
  steps: |
    - select: Moorings
      from: Queue
    - fill: {Queue: excludes}
    - fill: {Queue: General}
    - see: "[Moorings][excludes][General]"
  twins:
    - {change: [<option>Moorings, ""], at: 1, fails: not_found}

- name: a tick box that its empty label draws
  page: |
    <style>
      .box { position: relative; min-height: 24px; padding-left: 24px }
      .box input { position: absolute; left: 0; z-index: -1; width: 16px; height: 20px; margin: 0; opacity: 0 }
      .box label { position: relative; display: inline-block; vertical-align: top }
      .box label::before { content: ""; position: absolute; top: 4px; left: -24px; width: 16px; height: 16px; border: 1px solid }
    </style>
    <table><tr><td><div class=box><input type=checkbox id=a onchange="out.append('Took the punt')"><label for=a></label></div><td>Punt
    <tr><td><div class=box><input type=checkbox id=b><label for=b></label></div><td>Ketch</table><p id=out></p>
  steps: |
    - check: {role: checkbox}
      in: {row: Punt}
    - see: Took the punt
  twins:
    - {change: ['content: ""; ', ""], at: 1, fails: not_found}

- name: a menu that opens a moment after the pointer comes has the entry that is meant
  page: |
    <ul><li style="position: relative; width: 8em" onmouseenter="setTimeout(() => lastElementChild.hidden = false, 300)"><a href=#>Assets</a>
    <ul hidden style="position: absolute; z-index: 1; background: white"><li><a href=# onclick="out.append('New asset')">Create</a></ul></ul>
    <p style="margin-top: 6em"><button onclick="out.append('New ticket')">Create</button><p id=out></p>
  steps: |
    - hover: Assets
    - click: Create
    - see: New asset
  twins:
    - {change: [">Create</a>", ">Search</a>"], fails: unmet}

- name: a form that is shown before its values have come is filled after them
  page: |
    <button onclick="panel.hidden = false; fetch('/draft').then(r => r.text()).then(text => title_.value = text)">Create</button>
    <form id=panel hidden><label>Title <input id=title_></label></form>
  settings: {timeouts: {step: 15s, settle: 5s}}
  steps: |
    - mock: GET /draft
      body: Untitled
      delay: 1200ms
    - click: Create
    - fill: {Title: Moorings}
    - not_see: Failed
    - expect: Title
      value: Moorings
  twins:
    - {change: ["<input id=title_>", "<input id=title_ onblur=\"value = ''\">"], at: 3, fails: unmet}

- name: a panel over a backdrop is a dialog, also when it scrolls with the page
  page: |
    <p><button>Delete</button></p>
    <div style="position: absolute; inset: 0; background: #0008"><div style="margin: 5em; background: white">
    <h2>Really?</h2><button onclick="this.after('Gone')">Delete</button></div></div>
  steps: |
    - click: Delete
      in: {dialog: Really?}
    - see: Gone
  twins:
    - {change: ["position: absolute; inset: 0; ", ""], at: 1, fails: not_found}

- name: a tick box that its empty label draws in the corner of a wide box
  page: |
    <style>
      .box { position: relative; width: 200px; line-height: 18px }
      .box input { position: absolute; width: 0; height: 0; opacity: 0 }
      .box label { display: inline-block; padding-left: 25px }
      .box label::before { content: ""; position: absolute; top: 0; left: 0; width: 18px; height: 18px; border: 1px solid }
    </style>
    <table><tr><th>Boat<th>Taken
    <tr><td>Punt<td><div class=box><input type=checkbox id=a onchange="out.append('Took the punt')"><label for=a></label></div></table><p id=out></p>
  steps: |
    - check: Taken
      in: {row: Punt}
    - see: Took the punt
  twins:
    - {change: ['content: ""; ', ""], at: 1, fails: not_found}

- name: a click waits until the app has taken what was typed
  page: |
    <label>Name <input oninput="clearTimeout(window.pause); window.pause = setTimeout(() => taken = value, 700)"></label>
    <label>Port <input></label><button onclick="out.append(`Saved [${taken}]`)">Save</button><p id=out></p>
    <script>var taken = ''</script>
  steps: |
    - fill: {Name: Punt, Port: North}
    - click: Save
    - see: Saved [Punt]
  twins:
    - {change: ["taken = value", "value"], fails: unmet}

- name: an uncaught error tells of a script that did not load
  page: <button onclick="charts.draw()">Draw</button><script>var charts = {draw() {}}</script>
  steps: |
    - click: Draw
  twins:
    - {change: ["<script>", "<script src=charts.js>"], fails: page_error, says: "a script did not load: GET"}
    - {change: ["{draw() {}}", "{}"], fails: page_error, says: 'ignore: ["TypeError: charts.draw is not a function"]'}

- name: the line that a page error suggests lets it pass
  page: <button onclick="charts.draw()">Draw</button><script>var charts = {}</script>
  settings: {ignore: ["TypeError: charts.draw is not a function"]}
  steps: |
    - click: Draw
  twins:
    - {change: [charts.draw, charts.print], fails: page_error}

- name: boxes in columns under a line of names are a table
  page: |
    <style>.line { display: flex } .line > * { width: 9em } .names { font-weight: bold }</style>
    <main><div class="line names"><div>Boat</div><div>Berth</div><div>Nights</div><div></div></div>
    <form><div><div class=line><div>Ketch</div><div>4</div><div><input size=3></div><div><a href=#>Remove</a></div></div></div>
    <div><div class=line><div>Punt</div><div>7</div><div><input size=3 oninput="out.append(value + ' nights')"></div>
    <div><a href=# onclick="out.append(', removed')">Remove</a></div></div></div></form>
    <div class="line names"><div>Tender</div><div>Shed</div><div>Days</div></div>
    <div class=line><div>Dinghy</div><div>2</div><div>5</div></div>
    <table><tr><th>Total<td>12</table></main><p id=out></p>
  steps: |
    - see_table: [{Boat: Ketch, Berth: 4}, {Boat: Punt, Berth: 7}]
    - see_table: [{Tender: Dinghy, Days: 5}]
    - see_sorted: Berth
    - fill: {Nights: 3}
      in: {row: Punt}
    - click: Remove
      in: {row: Punt}
    - see: 3 nights, removed
  twins:
    - {steps: "- see_table: [{Boat: Ketch, Berth: 7}]", fails: unmet}
    - {steps: "- see_table: [{Boat: Dinghy, Berth: 2}]", fails: unmet}
    - {steps: "- not_see: {row: Punt}", fails: unmet}
    - {change: [<div>4, <div>9], steps: "- see_sorted: Berth", fails: unmet}
    - {change: [">Remove</a></div></div></div></form>", "></a></div></div></div></form>"], at: 5, fails: not_found}

- name: cards in a grid are not the rows of a table
  page: |
    <style>.line { display: flex } .line > * { width: 9em }</style>
    <main><div class="line first"><div><h3>Ketch</h3>Two masts</div><div><h3>Punt</h3>No mast</div><div><h3>Yawl</h3>Two masts</div></div>
    <div class=line><div><h3>Sloop</h3>One mast<button onclick="out.append('Took the sloop')">Take</button></div>
    <div><h3>Raft</h3>No mast</div><div><h3>Brig</h3>Two masts</div></div></main><p id=out></p>
  steps: |
    - click: Take
      in: {row: Sloop}
    - see: Took the sloop
  twins:
    - {steps: "- click: Take\n  in: {row: Raft}", fails: not_found}

- name: a label that points at the field above belongs to the field beside it
  page: |
    <p><label for=first>Name</label> <input id=first></p><p><label for=first>Port</label> <input id=second></p>
    <button onclick="out.append(`${first.value} from ${second.value}.`)">Save</button><p id=out></p>
  steps: |
    - fill: {Name: Punt, Port: North}
    - click: Save
    - see: Punt from North.
  twins:
    - {change: ["<input id=second>", "<input id=second disabled>"], at: 1, fails: not_actionable}

- name: a popover that calls itself a tooltip is the menu that is open
  page: |
    <p><a href=#inbox>Receipts</a></p><button onclick="pop.hidden = false">Move to</button>
    <div id=pop role=tooltip hidden style="position: absolute; z-index: 9; background: white; border: 1px solid">
    <a href=#move onclick="out.append('Moved')">Receipts</a></div><p id=out style="margin-top: 4em"></p>
  steps: |
    - click: Move to
    - click: Receipts
    - see: Moved
  twins:
    - {change: [" hidden style", " style"], at: 2, fails: ambiguous}

- name: an upload goes to the button with the words, and not to one with them as its tooltip
  page: |
    <button title="Attach a file">Attach</button> <button onclick="chooser.click()">Attach a file</button>
    <script>var chooser = Object.assign(document.createElement('input'), {type: 'file', onchange() { out.append(this.files[0].name) }})</script><p id=out></p>
  data: {tides.txt: high}
  steps: |
    - upload: _data/tides.txt
      into: Attach a file
    - see: tides.txt
  twins:
    - {change: [">Attach<", ">Attach a file<"], at: 1, fails: ambiguous}

- name: a field's name also serves the list that is joined to its front
  page: |
    <p><select onchange="out.append(value + ' chosen')"><option>Home<option>Mobile</select><input placeholder=Phone><p id=out></p>
  steps: |
    - select: Mobile
      from: Phone
    - see: Mobile chosen
  twins:
    - {change: ["<input ", "<input style='margin-left: 9em' "], at: 1, fails: not_found}

- name: words at one end of a line are clicked, though they have no element of their own
  page: |
    <div onclick="out.append('Opened')"><span>2</span> test<span style="float: right">0 s, all passed</span></div><p id=out></p>
  steps: |
    - click: test
    - see: Opened
  twins:
    - {change: [' style="float: right">', "> "], at: 1, fails: not_found}

- name: an icon is known by the picture's name in its label
  page: |
    <button onclick="out.append('Opened')"><div role=img aria-label=more_horiz style="width: 16px; height: 16px; background: black"></div></button><p id=out></p>
  steps: |
    - click: more
    - see: Opened
  twins:
    - {change: [more_horiz, swap_horiz], at: 1, fails: not_found}

- name: lists that are each drawn before the real one are not mixed up
  page: |
    <style>.off { position: absolute; width: 1px; height: 1px; border: 0; padding: 0; clip: rect(0 0 0 0) } .list { display: inline-block; width: 8em }</style>
    <div><div class=list><a href=#>billing</a><input class=off role=button aria-haspopup=true></div><select class=off><option>billing</select>
    <div class=list><a href=#>trunk</a><input class=off role=button aria-haspopup=true></div>
    <select hidden onchange="previousElementSibling.firstChild.text = value; out.append('On ' + value)"><option>trunk<option>greeting</select></div><p id=out></p>
  steps: |
    - select: greeting
      from: trunk
    - see: On greeting
  twins:
    - {change: [<option>greeting, ""], at: 1, fails: not_found}

- name: the field is the one in the frame of the panel that has just opened
  page: |
    <div contenteditable role=textbox id=own>Old words</div><button onclick="panel.hidden = false">Add text</button>
    <div id=panel hidden style="position: fixed; right: 0; bottom: 0"><iframe srcdoc="<textarea></textarea>"></iframe>
    <button onclick="out.append(`${own.innerText}, then ${frames[0].document.body.firstChild.value}`)">Save</button></div><p id=out></p>
  steps: |
    - click: Add text
    - fill: {role: textbox}
      with: new words
    - click: Save
    - see: Old words, then new words
  twins:
    - {change: ["<textarea>", "<textarea disabled>"], at: 2, fails: not_actionable}

- name: an item of a tree is a row, with the cells that stand level with it
  page: |
    <style>.grid { display: flex } .grid > * { width: 9em; margin: 0; padding: 0 } li, .cell { display: block; height: 30px }</style>
    <table><tr><td>Users</table>
    <div class=grid><ul role=tree><li role=treeitem>Home<li role=treeitem>About</ul>
    <div><div class=cell><button>Hide</button></div><div class=cell><button onclick="out.append('About is hidden')">Hide</button></div></div></div><p id=out></p>
  steps: |
    - click: Hide
      in: {row: About}
    - see: About is hidden
  twins:
    - {change: [">Hide</button></div></div>", " hidden>Hide</button></div></div>"], at: 1, fails: not_found}

- name: a picture with a pointing cursor is known by the tooltip that a script draws
  page: |
    <div style="width: 24px; height: 24px; background: teal; cursor: pointer" onclick="out.append('Added')"><span data-tooltip="Add plugin"></span></div><p id=out></p>
  steps: |
    - click: Add plugin
    - see: Added
  twins:
    - {change: ["; cursor: pointer", ""], at: 1, fails: not_found}

- name: the space after an inline block is read
  page: |
    <p><label style="display: inline-block">Total</label> 5 boats</p>
  steps: |
    - see: Total 5 boats
  twins:
    - {steps: "- not_see: Total 5", fails: unmet}
    - {change: ["</label> 5", "</label>5"], fails: unmet}

- name: a menu that a script fades in is pressed once it is whole
  page: |
    <button onclick="show()">More</button><div id=menu style="opacity: 0"><button onclick="out.append(fade ? 'Lost' : 'Taken')">Rename</button></div><p id=out></p>
    <script>
      var fade, step = 0
      const show = () => fade = setInterval(() => { menu.style.opacity = ++step / 40; if (step == 40) fade = clearInterval(fade) }, 15)
    </script>
  steps: |
    - click: More
    - click: Rename
    - see: Taken
  twins:
    - {change: ["++step / 40", "++step * 0"], at: 2, fails: not_found}

- name: a link that calls itself a menu item is a link, and a part of a wrapped line is a place
  page: |
    <p>Its strength is good enough</p><p><a role=menuitem href=# style="background: silver" onclick="out.append('Opened')">Devices</a><p id=out></p>
  steps: |
    - click: {link: Devices, below: is good}
    - see: Opened
  twins:
    - {change: ["<p id=out>", "<p>All is good here<p id=out>"], at: 1, fails: not_found}

- name: a table whose header is apart may keep an unseen copy of it
  page: |
    <style>td, th { width: 8em }</style><table><thead><tr><th>Name<th>Size</table>
    <table><thead style="visibility: hidden"><tr><th>Name<th>Size<tbody><tr><td>Notes<td>96</table>
  steps: |
    - see_table: [{Name: Notes, Size: 96}]
  twins:
    - {change: [<td>96, <td>80], fails: unmet}

- name: a switch that holds its tick box unseen
  page: |
    <label>Automated</label> <div class=switch style="display: inline-block; position: relative" onclick="box.checked = !box.checked; out.append('On')">
    <span style="cursor: pointer; background: silver">&nbsp; &nbsp;</span><input id=box type=checkbox style="position: absolute; left: 0; visibility: hidden"></div><p id=out></p>
  steps: |
    - check: Automated
    - see: "On"
  twins:
    - {change: ["box.checked = !box.checked; ", ""], at: 1, fails: unmet}

- name: a list's line in columns is a row beside a real table, and a sentence is not
  page: |
    <style>li span { display: inline-block; width: 10em }</style><table><tr><th>Tag<tr><td>urgent</table>
    <ul><li><span>Pay by card</span><span>Confirmed</span><span>P1</span><li><span>Pay by invoice</span><span>Proposed</span><span>P2</span></ul>
  steps: |
    - see: Proposed
      in: {row: Pay by invoice}
  twins:
    - {change: ["width: 10em", "margin-right: 4px"], fails: not_found}
    - {steps: "- see: Confirmed\n  in: {row: Pay by invoice}", fails: unmet}

- name: an icon's class may have only an i before the picture's name
  page: |
    <button aria-label="Save People" onclick="out.append('Saved')"><span class=ink-i-check style="display: block; width: 16px; height: 16px; background: black"></span></button><p id=out></p>
  steps: |
    - click: check
    - see: Saved
  twins:
    - {change: [ink-i-check, ink-i-close], at: 1, fails: not_found}

- name: a menu that is deaf while its animation runs is pressed after that
  page: |
    <button onclick="menu.hidden = false; busy = setInterval(() => Date.now() > end && (busy = clearInterval(busy)), 16); end = Date.now() + 250">More</button>
    <div id=menu hidden><button onclick="out.append(busy ? 'Lost' : 'Taken')">Rename</button></div><p id=out></p>
  steps: |
    - click: More
    - click: Rename
    - see: Taken
  twins:
    - {change: ["+ 250", "+ 60000"], fails: unmet}

- name: a picture that is joined to a field is what stands right of it, with no cursor to say so
  page: |
    <style>i { display: inline-block; width: 12px; height: 12px; background: black }</style>
    <input placeholder=Date><span style="border: 1px solid; padding: 4px" onclick="out.append('[calendar]')"><i class="glyphicon-question-sign"></i></span>
    <input placeholder=Note><p id=out></p>
  steps: |
    - click: {right_of: {placeholder: Date}}
    - click: help
    - see: "[calendar][calendar]"
  twins:
    - {change: [question-sign, plus-sign], at: 2, fails: not_found}

- name: of two buttons that look like links, the one with an address is the link
  page: |
    <a role=button href=#charts onclick="out.append('Went')">Charts</a><div role=button>Charts</div><p id=out></p>
  steps: |
    - click: {link: Charts}
    - see: Went
  twins:
    - {change: [" href=#charts", ""], at: 1, fails: ambiguous}

- name: an icon that is labelled with its picture is pointed at for its tooltip
  page: |
    <button aria-label=save onmouseenter="tip.hidden = false; tip.append('Save query')" onclick="out.append('Kept')"><svg width=16 height=16><rect width=16 height=16 /></svg></button>
    <div id=tip role=tooltip hidden style="position: absolute"></div><p id=out style="margin-top: 4em"></p>
  steps: |
    - click: Save query
      timeout: 1500ms
    - see: Kept
  twins:
    - {change: ["'Save query'", "'Save dataset'"], at: 1, fails: not_found}

- name: a title that takes keys only after a click is filled
  page: |
    <input aria-label=Title value=Untitled onclick="this.isEdited = true" oninput="this.isEdited || (value = 'Untitled')">
  steps: |
    - fill: {Title: Moorings}
    - expect: Title
      value: Moorings
  twins:
    - {change: ["this.isEdited = true", ""], at: 1, fails: unmet}

- name: an empty box with a picture and a tooltip is an icon, whatever the cursor
  page: |
    <body onclick="out.append('Shown')"><div title="Toggle Inspector" style="width: 32px; height: 32px; background: teal url(toolbar-info.svg)"></div><p id=out></p>
  files: {toolbar-info.svg: '<svg xmlns="http://www.w3.org/2000/svg"/>'}
  steps: |
    - click: info
    - see: Shown
  twins:
    - {change: [' title="Toggle Inspector"', ""], at: 1, fails: not_found}

- name: a tick box's words serve the only field in its row, however far along
  page: |
    <div><input type=checkbox id=on checked><label for=on style="margin-right: 12em">Download limit</label><input oninput="out.textContent = value + ' kB'"></div><p id=out></p>
  steps: |
    - fill: {Download limit: 250}
    - see: 250 kB
  twins:
    - {change: ["</label>", "</label>Port "], at: 1, fails: unmet}

- name: a context menu that waits outside the window is pressed after its animation
  page: |
    <p oncontextmenu="menu.style.top = '3em'; end = Date.now() + 300; busy = setInterval(() => Date.now() > end && (busy = clearInterval(busy)), 16); return false">Weather</p>
    <div id=menu style="position: absolute; top: -9000px"><button onclick="out.append(busy ? 'Lost' : 'Taken')">Rename</button></div><p id=out style="margin-top: 6em"></p>
  steps: |
    - right_click: Weather
    - click: Rename
    - see: Taken
  twins:
    - {change: ["+ 300", "+ 60000"], fails: unmet}

- name: a small picture that a script listens to is an icon, whatever the cursor
  page: |
    <p>Moorings <span id=bin><i class=icon-trash style="display: inline-block; width: 16px; height: 16px; background: teal"></i></span></p><p id=out></p>
    <script>bin.addEventListener("click", () => out.append("Removed"))</script>
  steps: |
    - click: Delete
    - see: Removed
  twins:
    - {change: ['"click"', '"copy"'], at: 1, fails: not_found}

- name: a context menu that covers its link at the press is no lost click
  page: |
    <input aria-label=Filter><p><a href="#" oncontextmenu="menu.hidden = false; return false">extras.txt</a></p>
    <div id=menu hidden style="position: absolute; inset: 30px auto auto 0; width: 200px; height: 90px; background: white"><button onclick="out.append('Raised')">High</button></div>
    <p id=out style="margin-top: 9em"></p>
  steps: |
    - click: Filter
    - right_click: extras.txt
    - click: High
    - see: Raised
  twins:
    - {change: ["menu.hidden = false; ", ""], at: 3, fails: not_found}

- name: a grid with a table for each row is one table
  page: |
    <style>td { width: 8em } .row { padding: 3px 0 }</style>
    <table><thead><tr><td>Name<td>Size</thead></table>
    <div class=row><table><tr><td>Notes<td>896</table></div>
    <div class=row><table><tr><td>Archive<td>700</table></div>
    <div class=row><table id=last><tr><td>Assets<td>96</table></div>
  steps: |
    - see_sorted: Size
      order: descending
    - see_table: [{Name: Assets, Size: 96}]
  twins:
    - {change: [<td>700, <td>900], at: 1, fails: unmet}
    - {change: [id=last, 'style="margin-top: 5em"'], fails: unmet}

- name: the rows of a tree's branch belong to the table around them
  page: |
    <table><thead><tr><th>File<th>Priority</thead><tbody><tr><td>Notes<td>Mixed
    <tr><td colspan=2><table><tr><td>extras.txt<td>High<tr><td>lesson.txt<td>Normal</table></table>
  steps: |
    - see_table: [{File: extras.txt, Priority: High}, {File: lesson.txt, Priority: Normal}]
  twins:
    - {change: [<td>High, <td>Low], fails: unmet}

- name: a plain caption's area is the list under it
  page: |
    <div style="display: flex; gap: 4em">
    <div><div class=line>Selected users</div><div class=line><select size=4><option>Editor</select></div><div class=line>Filter<input></div></div>
    <div><div class=line>Available users</div><div class=line><select size=4><option>Auditor</select></div><div class=line>Filter<input></div></div></div>
  steps: |
    - see: Editor
      in: Selected users
  twins:
    - {steps: "- see: Auditor\n  in: Selected users", fails: unmet}

- name: a count that is set apart on a link is no part of its name
  page: |
    <a href="#b" onclick="out.append('Listed')"><b>2</b> Branches</a><p id=out></p>
  steps: |
    - click: Branches
    - see: Listed
  twins:
    - {change: [<b>2</b>, "2"], at: 1, fails: not_found}

- name: a closed list that calls itself a listbox is opened
  page: |
    <div id=list role=listbox aria-haspopup=true aria-expanded=false tabindex=0 title=Order onclick="menu.hidden = false; ariaExpanded = true"><span id=shown role=option aria-selected=true>Default</span></div>
    <div id=menu role=listbox hidden style="position: absolute" onclick="shown.textContent = event.target.textContent; hidden = true; list.ariaExpanded = false"><div role=option>Newest</div><div role=option>Title</div></div>
  steps: |
    - select: Title
      from: Order
  twins:
    - {change: ["shown.textContent = event.target.textContent; ", ""], fails: unmet}

- name: a read-only field that ignores the pointer is the text of the list around it
  page: |
    <div>Status</div><div style="cursor: pointer; padding: 24px" onclick="menu.hidden = false"><input id=shown readonly value=Draft style="pointer-events: none"></div>
    <ul id=menu hidden style="position: absolute" onclick="shown.value = event.target.textContent; hidden = true"><li>Published</li><li>Draft</li></ul>
  steps: |
    - select: Published
      from: Status
  twins:
    - {change: ["cursor: pointer; ", ""], fails: not_actionable}

- name: a closed list that names its own text as its popup still shows its choice
  page: |
    <label for=real>Product</label><select id=real aria-hidden=true style="position: absolute; width: 1px; height: 1px; clip: rect(0 0 0 0)"></select><span class=drawn><span id=list role=combobox aria-expanded=false aria-controls=shown tabindex=0 onclick="menu.hidden = false; ariaExpanded = true; setAttribute('aria-controls', 'menu')"><span id=shown role=textbox aria-readonly=true style="display: inline-block; width: 9em">Choose</span></span></span>
    <ul id=menu role=listbox hidden style="position: absolute" onclick="shown.textContent = event.target.textContent; hidden = true; list.ariaExpanded = false; list.setAttribute('aria-controls', 'shown')"><li role=option>Spade<li role=option>Rake</ul>
  steps: |
    - select: Spade
      from: Product
  twins:
    - {change: ["event.target.textContent", "'Rake'"], fails: unmet}

- name: an upload waits for its dialog to finish opening
  page: |
    <style>@keyframes in { from { translate: 0 -40px } } #box { animation: in 0.4s }</style>
    <button onclick="box.hidden = false">Import</button>
    <form id=box hidden onanimationend="reset()"><label>Choose CSV file <input id=file type=file hidden></label><button type=button onclick="out.append(file.files[0]?.name)">Send</button></form><p id=out></p>
  data: {tags.csv: name}
  steps: |
    - click: Import
    - upload: _data/tags.csv
      into: Choose CSV file
    - click: Send
    - see: tags.csv
  twins:
    - {change: [onanimationend, onchange], fails: unmet}

- name: a drawn table with a sign for a column's name, and its rows deep in wrappers
  page: |
    <style>.names, .line { display: grid; grid-template-columns: 1fr 1fr 1fr }</style>
    <div><div class=names><div>Payee</div><div>Payment</div><div>✓</div></div>
    <div><div><div><div><div><div><div class=line><div>Market</div><div>24.50</div><div>yes</div></div></div>
    <div><div class=line><div>Landlord</div><div>900.00</div><div>no</div></div></div></div></div></div></div></div></div>
  steps: |
    - see_table: [{Payee: Landlord, Payment: "900.00"}]
    - see: "24.50"
      in: {row: Market}
  twins:
    - {change: ["900.00", "90.00"], at: 1, fails: unmet}

- name: a button with a label, or with an arrow under a caption, is a list
  page: |
    <p><label for=kind>Type</label> <button type=button id=kind onclick="show(this)">Log</button></p>
    <div><div>Dates</div><button onclick="show(firstChild)"><span>Short</span> <svg width=7 height=7><path d="M0 0H7L3 7" /></svg></button></div>
    <ul id=menu hidden style="position: absolute"><li>Clock<li>Long</ul>
    <script>
      function show(text) {
        menu.hidden = false;
        menu.onclick = ({ target }) => ((text.textContent = target.textContent), (menu.hidden = true));
      }
    </script>
  steps: |
    - select: Clock
      from: Type
    - select: Long
      from: Dates
  twins:
    - {change: ['<svg width=7 height=7><path d="M0 0H7L3 7" /></svg>', ""], fails: not_found}

- name: a badge on a link is no part of its name
  page: |
    <input value="Nightly backup"><p><a href="#" onclick="out.append('Opened')"><span style="background: silver">N/A</span> Nightly backup</a><p id=out></p>
  steps: |
    - click: Nightly backup
    - see: Opened
  twins:
    - {change: ["background: silver", ""], fails: unmet}

- name: a drawn list that adds a row and returns to its prompt
  page: |
    <input id=list role=combobox placeholder="Add a monitor" aria-controls=menu onclick="menu.hidden = false">
    <ul id=menu role=listbox hidden style="position: absolute" onclick="out.append(event.target.textContent); hidden = true; list.value = ''"><li role=option>Backup<li role=option>Export</ul><p id=out style="margin-top: 6em"></p>
  steps: |
    - select: Export
      from: Add a monitor
  twins:
    - {change: ["out.append(event.target.textContent); ", ""], fails: unmet}

- name: an icon font's word is no caption
  page: |
    <style>i::after { content: attr(data-icon); font-family: "Some Symbols" }</style>
    <div><div>Title</div><div><input oninput="out.textContent = value"><i data-icon=Title></i></div><textarea></textarea></div><p id=out></p>
  steps: |
    - fill: {Title: Spring}
    - see: Spring
  twins:
    - {change: ["<div>Title</div>", ""], at: 1, fails: not_found}

- name: a menu with no roles that is still to fade in comes before a link with the same words
  page: |
    <a href="#">storage</a><div><button onclick="setTimeout(() => (menu.style.visibility = 'visible'), 200)">Tags</button><ul id=menu style="position: absolute; margin: 0; background: white; visibility: hidden"><li style="cursor: pointer" onclick="out.append('Filtered')">storage</ul></div><p id=out style="margin-top: 4em"></p>
  steps: |
    - click: Tags
    - click: storage
    - see: Filtered
  twins:
    - {change: ["'visible'", "'hidden'"], fails: unmet}

- name: a menu is still the open one when its row has been drawn anew, also on a page of thousands of elements
  page: |
    <button>Delete</button><table id=queue style="margin-top: 5em"><tr><td><span style="cursor: pointer">Queued</span><td>Film</table>
    <ul id=menu hidden style="position: absolute; margin: 0; border: 1px solid"><li><a href="#" onclick="out.append('Removed')">Delete</a></ul><p id=out style="margin-top: 4em"></p>
    <div id=rest hidden></div><script>rest.innerHTML = "<p>Setting</p>".repeat(4000);</script>
    <script>queue.onclick = () => ((menu.hidden = false), (queue.innerHTML = queue.innerHTML));</script>
  steps: |
    - click: Queued
    - click: Delete
    - see: Removed
  twins:
    - {change: ["= queue.innerHTML", "= '<tr><td>Done'"], at: 2, fails: ambiguous}

- name: an outlined square whose class is only check is a tick box
  page: |
    <style>.check { width: 12px; height: 12px; border: 1px solid } tr.checked .check { background: black }</style>
    <table><tr><td><div class=check onclick="closest('tr').classList.toggle('checked')"></div><td>Film<tr><td><div class=check></div><td>Album</table>
  steps: |
    - check: {role: checkbox}
      in: {row: Film}
  twins:
    - {change: ["border: 1px solid", "background: green"], fails: not_found}
    - {change: ["toggle('checked')", "toggle('seen')"], fails: unmet}

- name: the only line of a list is a row
  page: |
    <h1>Flags</h1><a href="#">Review</a>
    <div><div style="display: flex; justify-content: space-between"><div>Spam in Tools</div><div><a href="#" onclick="out.append('Opened')">Review</a></div></div></div><p id=out></p>
  steps: |
    - click: Review
      in: {row: Spam in Tools}
    - see: Opened
  twins:
    - {change: ["display: flex; ", ""], at: 1, fails: not_found}

- name: one caption serves a list and the field under it
  page: |
    <form><div><label>Title</label><div style="display: grid; width: 12em; gap: 8px"><select><option>Contains<option>Starts</select><input placeholder=All oninput="out.textContent = value"></div></div><button>Apply</button></form><p id=out></p>
  steps: |
    - fill: {Title: Hobbit}
    - see: Hobbit
  twins:
    - {change: [placeholder=All, placeholder=Author], at: 1, fails: not_found}

- name: a click on a label whose field is hidden goes to the field that is drawn for it
  page: |
    <div><label for=due>Due</label><div><input id=due type=hidden><input readonly onclick="out.append('Calendar')"></div></div><p id=out></p>
  steps: |
    - click: Due
    - see: Calendar
  twins:
    - {change: ["<input readonly", "<label for=other>Paid</label><input id=other readonly"], fails: unmet}

- name: a link above a nameless field is its caption
  page: |
    <form><table width=400><tr><td><a href="/schema">Telephone</a><td>alias<tr><td colspan=2><table><tr><td width=90><td><input oninput="out.textContent = value"></table>
    <tr><td><a href="/schema">Room</a><td>alias<tr><td colspan=2><input></table></form><p id=out></p>
  steps: |
    - fill: {Telephone: extension four}
    - see: extension four
  twins:
    - {change: ['<input oninput="out.textContent = value">', ""], at: 1, fails: not_found}

- name: a first row of plain cells names the columns for a row's field
  page: |
    <table><tr><td>Attribute<td>Keep<td>Skip
    <tr><td>Surname<td><input type=checkbox><td><input type=checkbox onchange="out.append('Skipped')">
    <tr><td>Telephone<td><input type=checkbox><td><input type=checkbox></table><p id=out></p>
  steps: |
    - check: Skip
      in: {row: Surname}
    - see: Skipped
  twins:
    - {change: ["<td>Keep<td>Skip", "<td>Skip<td>Keep"], fails: unmet}

- name: a slider that shows its old value until the app has taken the new one
  page: |
    <label>Rollout <input id=s type=range value=100></label><p id=out></p>
    <script>
      let held = s.value;
      s.oninput = () => {
        const wanted = s.value;
        s.value = held;
        setTimeout(() => (out.textContent = `${(s.value = held = wanted)} percent`), 60);
      };
    </script>
  steps: |
    - fill: {Rollout: 25}
    - see: 25 percent
  twins:
    - {change: ["held = wanted", "held"], at: 1, fails: unmet}

- name: a place goes by the words of a header that is one large button
  page: |
    <div role=button tabindex=0><label><input type=checkbox onchange="out.append('Enabled')"></label> <b>development</b></div>
    <div role=button tabindex=0><label><input type=checkbox></label> <b>production</b></div><p id=out></p>
  steps: |
    - check: {role: switch, left_of: development}
    - see: Enabled
  twins:
    - {steps: "- check: {role: switch, right_of: development}", fails: not_found}

- name: a slider on a page that keeps the arrow keys for itself
  page: |
    <label>Rollout <input type=range value=100 oninput="out.textContent = `${value} percent`"></label><p id=out></p>
    <script>onkeydown = (event) => event.preventDefault()</script>
  steps: |
    - fill: {Rollout: 25}
    - see: 25 percent
  twins:
    - {change: ['oninput="', 'oninput="value = 50; '], at: 1, fails: unmet}

- name: words that open an item come before a switch that only borrows them
  page: |
    <div style="cursor: pointer" onclick="out.append('Opened')"><input type=checkbox aria-label=production onclick="event.stopPropagation()"> <b>production</b> <small>2 rules</small></div><p id=out></p>
  steps: |
    - click: production
    - see: Opened
  twins:
    - {change: ["cursor: pointer", ""], fails: unmet}

- name: a tick box and its short label make one column
  page: |
    <button>Search</button>
    <div style="width: 20em"><div><input type=checkbox id=regex> <label for=regex>Regex</label></div><button style="margin-left: 10em" onclick="out.append('Found')">Search</button></div><p id=out></p>
  steps: |
    - click: {button: Search, below: Regex}
    - see: Found
  twins:
    - {change: ["margin-left: 10em", "margin-left: 30em"], at: 1, fails: not_found}

- name: a cell's own table of one row is a part of the row around it
  page: |
    <table cellpadding=20><tr><th>Forum<th>Topics<th>Last post
    <tr><td><table><tr><td>○<td>Tools</table><td>0<td>No posts
    <tr><td><table><tr><td>○<td>Flowers</table><td>2<td>Today</table>
  steps: |
    - see: No posts
      in: {row: Tools}
  twins:
    - {steps: "- see: No posts\n  in: {row: Flowers}", fails: unmet}

- name: an icon font's word is no part of the word that it touches
  page: |
    <span>indoor</span><i style="font-family: 'Some Icons'">cancel</i>
  steps: |
    - see: indoor
  twins:
    - {change: [Some Icons, serif], fails: unmet}

- name: a column's name without the number of its place in the sorting
  page: |
    <table><tr><th>Name<th><a href="#" style="float: right">1</a> <a href="#">Width</a><tr><td>Teaser<td>400</table>
  steps: |
    - see_table: [{Name: Teaser, Width: 400}]
  twins:
    - {change: ['<a href="#" style="float: right">1</a> <a href="#">Width</a>', "1 Width"], fails: unmet}

- name: a place by an option of an open list keeps to that option's line
  page: |
    <div style="display: flex"><select size=6><option>Editors<option>Readers</select>
    <div style="display: grid; align-content: start; gap: 1em"><button onclick="out.append('Chosen')">→</button><button>←</button></div></div><p id=out></p>
  steps: |
    - click: {role: button, right_of: Editors}
    - see: Chosen
  twins:
    - {steps: "- click: {role: button, left_of: Editors}", fails: not_found}

- name: a field that comes next in the markup is not taken past a caption that styles put in the way
  page: |
    <form style="display: flex; flex-direction: column; gap: 6px; width: 200px">
      <span>Street</span><input style="order: 1" oninput="out.value = 'Got ' + this.value"><span style="order: 2">Town</span>
    </form><output id=out></output>
  steps: |
    - fill: {Street: High Road}
    - see: Got High Road
  twins:
    - change: ['order: 2', 'order: 0']
      fails: not_found
      at: 1
