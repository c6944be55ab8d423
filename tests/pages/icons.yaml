- name: a bin, a pencil and a cross with no name anywhere are known by their shapes
  page: |
    <style>svg { width: 20px; height: 20px; fill: none; stroke: black; stroke-width: 2; stroke-linecap: round }</style>
    <p>Moorings
    <button onclick="out.append('Removed. ')"><svg viewBox="0 0 24 24"><path d="M3 6H21M9 6V3H15V6M5.5 6L6.5 21H17.5L18.5 6M10 10V17M14 10V17"/></svg></button>
    <button onclick="out.append('Changed. ')"><svg viewBox="0 0 24 24"><polygon points="3,21 4,16 17,3 21,7 8,20"/><line x1=14 y1=6 x2=18 y2=10 /></svg></button>
    <button onclick="out.append('Shut. ')"><svg viewBox="0 0 24 24"><line x1=5 y1=5 x2=19 y2=19 /><line x1=19 y1=5 x2=5 y2=19 /></svg></button>
    <button onclick="out.append('Drawn. ')"><svg viewBox="0 0 24 24"><circle cx=12 cy=12 r=9 /><ellipse cx=12 cy=12 rx=4 ry=9 /><path d="M3 12H21"/></svg></button>
    <p id=out></p>
  steps: |
    - click: trash
    - click: {button: Edit, right_of: Moorings}
    - click: close
    - see: Removed. Changed. Shut.
  twins:
    - {change: [M3 6H21M9 6V3H15V6M5.5 6L6.5 21H17.5L18.5 6M10 10V17M14 10V17, M3 21V12M9 21V4M15 21V9M21 21V15], at: 1, fails: not_found}
    - {steps: "- click: cog", fails: not_found}
    - {steps: "- see: {button: trash}", fails: unmet}

- name: a shape counts as it is turned on the screen
  page: |
    <style>svg { width: 20px; height: 20px; stroke: black; stroke-width: 2 }</style>
    <button onclick="out.append('Shut')"><svg viewBox="0 0 24 24" style="rotate: 45deg"><path d="M12 4V20M4 12H20"/></svg></button>
    <button onclick="out.append('Added')"><svg viewBox="0 0 24 24"><path d="M12 4V20M4 12H20"/></svg></button><p id=out></p>
  steps: |
    - click: plus
    - see: Added
  twins:
    - {change: ["rotate: 45deg", "rotate: 90deg"], at: 1, fails: ambiguous}

- name: an icon goes by the word that a stylesheet draws it with
  page: |
    <style>.a1 { cursor: pointer } .a1::before { content: "add"; font-family: "Some Icons" }</style>
    <p><span class=a1 onclick="out.append('Opened')"></span> Garden</p><p id=out></p>
  steps: |
    - click: {button: plus, left_of: Garden}
    - see: Opened
  twins:
    - {change: ['"add"', '"folder"'], at: 1, fails: not_found}

- name: among many icons of a font, the likeliest is pointed at first, and one may take an upload
  page: |
    <style>button { font-family: "Some Icons" } #popup { position: fixed; top: 40px }</style>
    <div id=bar></div><input id=file type=file hidden onchange="out.append(files[0].name)"><p id=out style="margin-top: 90px"></p>
    <script>
      const tips = [...Array.from({length: 12}, () => ["star", "Favourite"]), ["attach_file", "Choose a file ctrl-g f"]];
      for (const [picture, tip] of tips) {
        const button = bar.appendChild(Object.assign(document.createElement("button"), {textContent: picture}));
        const html = `<div id=popup class=popover style="left: ${button.offsetLeft}px">${tip}</div>`;
        let timer;
        button.onclick = () => picture === "star" || file.click();
        button.onpointerenter = () => (timer = setTimeout(() => document.body.insertAdjacentHTML("beforeend", html), 900));
        button.onpointerleave = () => (clearTimeout(timer), window.popup?.remove());
      }
    </script>
  data: {tides.txt: High at noon}
  steps: |
    - upload: _data/tides.txt
      into: Choose a file
      timeout: 2s
    - see: tides.txt
  twins:
    - {change: [Choose a file, Choose a file to delete], at: 1, fails: not_found}

- name: the words of a tooltip that is showing mean its icon
  page: |
    <style>#tip { position: fixed; top: 36px; left: 8px }</style>
    <button id=go aria-label=Go onclick="window.tip ? out.append('Finished') : show()">→</button><p id=out style="margin-top: 60px"></p>
    <script>const show = () => document.body.insertAdjacentHTML("beforeend", "<div id=tip role=tooltip>Finish setup</div>")</script>
  steps: |
    - click: Go
    - click: Finish setup
    - see: Finished
  twins:
    - {change: ["top: 36px", "top: 300px"], fails: unmet}

- name: a tooltip that a directive keeps in its own attribute names the icon
  page: |
    <button mattooltip="Share this chart" onclick="out.append('Shared')"><svg width=9 height=9 /></button><p id=out></p>
  steps: |
    - click: Share this chart
    - see: Shared
  twins:
    - {change: [mattooltip, mattooltipclass], at: 1, fails: not_found}

- name: with a place, a picture needs no sign that it takes a click
  page: |
    <body onclick="event.target.closest('svg') && out.append('Opened')">
    <p><svg width=14 height=14 stroke=black><path d="M7 0V14M0 7H14"/></svg> Garden</p><p id=out></p>
  steps: |
    - click: {button: plus, left_of: Garden}
    - see: Opened
  twins:
    - {steps: "- click: plus", fails: not_found}

- name: a picture goes by the first word of its name, if the rest only names a variant
  page: |
    Title <a href="#" onclick="out.append('Sorted')"><i class="bi bi-sort-alpha-up" style="padding: 0 8px; background: gray"></i></a><p id=out></p>
  steps: |
    - click: {button: sort, right_of: Title}
    - see: Sorted
  twins:
    - {change: [sort-alpha-up, sort-off], at: 1, fails: not_found}

- name: a picture that is described by a sign goes by that sign's name
  page: |
    <a href="#" onclick="out.append('Opened')"><img alt="[+]" width=12 height=12 src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>"></a> People<p id=out></p>
  steps: |
    - click: {button: plus, left_of: People}
    - see: Opened
  twins:
    - {change: ["[+]", "[x]"], at: 1, fails: not_found}

- name: a small picture that a script listens to is the button at a place
  page: |
    <i id=sort style="padding: 0 8px; background: gray"></i> Name<p id=out></p>
    <script>sort.addEventListener("click", () => out.append("Sorted"))</script>
  steps: |
    - click: {role: button, left_of: Name}
    - see: Sorted
  twins:
    - {change: ['"click"', '"other"'], at: 1, fails: not_found}

- name: a drawn picture goes by the last word of its own class
  page: |
    <ul><li><span>python</span> <a href="#" class=choice-close style="padding: 0 6px; background: gray" onclick="parentNode.remove()"></a>
    <li><span>web</span> <a href="#" class=choice-close style="padding: 0 6px; background: gray"></a></ul>
  steps: |
    - click: ×
      in: python
    - not_see: python
  twins:
    - {change: ['class=choice-close style="padding: 0 6px; background: gray" on', 'class=choice-open style="padding: 0 6px; background: gray" on'], at: 1, fails: not_found}

- name: an icon font's word under a pointing cursor is an icon, whatever its class
  page: |
    <div style="cursor: pointer; width: 6em" onclick="out.append('Opened')"><span style="display: inline-block; width: 1em; overflow: hidden; font-family: 'Some Symbols'">more_vert</span></div><p id=out></p>
  steps: |
    - click: more
    - see: Opened
  twins:
    - {change: [more_vert, settings], at: 1, fails: not_found}
