- name: a native modal dialog hides the button of the same name behind it
  page: |
    <button onclick="ask.showModal()">Delete</button><button>Keep</button><p id=out></p>
    <dialog id=ask aria-label="Really?"><button onclick="ask.close(); out.append('Deleted')">Delete</button></dialog>
  steps: |
    - click: Delete
    - see: {dialog: Really?}
    - click: Delete
    - see: Deleted
  twins:
    - steps: |
        - click: Delete
        - click: Keep
      fails: not_actionable
      says: covered by dialog "Really?"

- name: a drawn dialog with no role, while it fades in and out
  page: |
    <style>#veil{position:fixed;inset:0;background:#0008;opacity:0;transition:opacity .5s}</style>
    <button onclick="out.append('Asked '); veil.hidden = false; veil.offsetTop; veil.style.opacity = 1">Delete</button>
    <p id=out></p><button style="margin-top:1500px" onclick="out.append('Far')">Far down</button>
    <div id=veil hidden ontransitionend="if (this.style.opacity == 0) this.hidden = true">
      <button style="margin:200px" onclick="out.append('Deleted '); veil.style.opacity = 0">Delete</button></div>
  steps: |
    - click: Delete
    - click: Delete
    - click: Far down
    - see: Asked Deleted Far
  twins:
    - change: [this.hidden = true, this.hidden = false]
      at: 3
      fails: not_actionable
      says: a backdrop over the whole page

- name: a menu that turns the pointer off for the page
  page: |
    <button onclick="document.body.style.pointerEvents = 'none'; menu.hidden = false">More</button><button>Copy</button><p id=out></p>
    <div id=menu role=menu hidden style="pointer-events:auto"><div role=menuitem onclick="out.append('Copied')">Copy</div></div>
  steps: |
    - click: More
    - click: Copy
    - see: Copied
  twins:
    - steps: "- click: {menuitem: Copy}"
      fails: not_found
      says: is there, but hidden

- name: an entry in a panel beats the better match that the panel covers
  page: |
    <a href=#old>Home</a><h2 style="margin-left:400px">Home</h2><p id=out style="margin-left:400px"></p>
    <div role=dialog aria-label=Pages style="position:fixed;top:0;left:0;width:300px;height:100%;background:tan">
      <a href=#new onclick="out.append('Opened')"><h3>Home</h3><small>live</small></a></div>
  steps: |
    - click: Home
    - see: Opened
  twins:
    - change: [<h3>Home, <h3>Away]
      at: 1
      fails: not_actionable
      says: link "Home" is there, but covered by dialog "Pages"

- name: a covered match is dropped, but not one that has only slid under a bar
  page: |
    <div style="position:fixed;top:0;width:100%;height:80px;background:tan">Bar</div>
    <button style="display:block;margin:20px">Save</button><button style="display:block;margin:150px 20px" onclick="out.append('Saved')">Save</button>
    <p id=out style="height:2000px"></p>
  steps: |
    - click: Save
    - see: Saved
  twins:
    - change: ['margin:20px">', 'margin:120px 20px">']
      steps: |
        - scroll: {by: 100}
        - click: Save
      fails: ambiguous

- name: a list's chips are read while its open popup hides them from screen readers
  page: |
    <div><span aria-hidden=true><span id=chip></span></span>
    <input role=combobox aria-label=Products aria-controls=list onclick="document.getElementById('list').hidden = false"></div>
    <div id=list role=listbox hidden style="margin-top:60px"><div role=option onclick="chip.append('Car'); this.remove()">Car</div><div role=option>Boat</div></div>
  steps: |
    - select: Car
      from: Products
  twins:
    - change: ["chip.append('Car');", ""]
      fails: unmet
