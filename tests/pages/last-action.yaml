- name: an open menu comes before the same words beside it, also when it is drawn late or has no role
  page: |
    <style>.pop { position: absolute; background: white; border: 1px solid; cursor: pointer }</style>
    <body onclick="out.append(event.target.id)"><p style="margin-left: 300px"><a id=w href=#bug>bug</a> <button id=x>Archive</button></p>
    <button aria-haspopup=menu onclick="setTimeout(() => m.hidden = false, 200)">Label</button>
    <div id=m class=pop role=menu hidden onclick="hidden = true"><div id=a role=menuitem>BUG</div></div>
    <p><button onclick="n.hidden = false">More</button></p>
    <ul id=n class=pop hidden onclick="hidden = true" style="margin: 0"><li id=b>Archive</ul><p id=out></p>
  steps: |
    - click: Label
    - click: bug
    - click: More
    - click: Archive
    - click: Archive
    - see: abx
  twins:
    - change: ["<li id=b>Archive", "<li>Archive<li>Archive"]
      at: 4
      fails: ambiguous

- name: the form just filled gives its button, until something else is pressed
  page: |
    <nav><a href=index.html>Sign In</a> <button>Help</button></nav>
    <form onsubmit="out.append('Welcome '); return false"><label>User <input></label> <button>Sign in</button></form>
    <div><label>Town <input></label> <button onclick="out.append('Town')">Save</button></div>
    <div><label>Street <input></label> <button>Save</button></div><p id=out></p>
  steps: |
    - fill: {User: ada}
    - click: Sign In
    - fill: {Town: Lima}
    - click: Save
    - see: Welcome Town
  twins:
    - steps: "- fill: {Town: Lima}\n- click: Help\n- click: Save"
      fails: ambiguous
    - change: ["<button>Sign in", "<button disabled>Sign in"]
      at: 2
      fails: not_actionable

- name: an entry of a menu that stands in a raised box is found once
  page: |
    <button onclick="m.hidden = false">File</button>
    <div id=m hidden tabindex=0 style="position: absolute; z-index: 1; background: white"><ul role=menu>
    <li role=menuitem onclick="out.append('Gone')"><div>Move to bin</div><div>Del</div></ul></div><p id=out style="margin-left: 300px"></p>
  steps: |
    - click: File
    - click: Move to bin
    - see: Gone
  twins:
    - {change: ["m.hidden = false", ""], at: 2, fails: not_found, says: hidden}

- name: a popup's search field is not taken for the button of that name
  page: |
    <button onclick="m.hidden = false">Tags</button> <button style="margin-left: 300px" onclick="out.append('Found')">Search</button>
    <div id=m hidden style="position: absolute; background: white"><input aria-label=Search></div><p id=out style="margin-top: 60px"></p>
  steps: |
    - click: Tags
    - click: Search
    - see: Found
  twins:
    - {change: ["<input aria-label=Search>", "<button>Search</button>"], fails: unmet}
