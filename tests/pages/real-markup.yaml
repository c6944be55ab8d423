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
