- name: native lists, with one choice and with several
  page: |
    <form onchange="out.textContent = [...new FormData(this).values()].join(' and ')">
    <label>Country <select name=c><option>Nigeria<option value=ne>Niger<option disabled>Peru</select></label>
    <label>Skills <select name=s multiple><option selected>Go<option>Java<option>Rust</select></label></form><p id=out></p>
  steps: |
    - select: Niger
    - select: [Java, Rust]
      from: Skills
    - see: ne and Java and Rust
  twins:
    - {steps: "- fill: {Country: Peru}", fails: not_actionable, says: disabled}

- name: radio buttons after a caption, drawn ones with copies for the form, and stars
  page: |
    <div><div>Plan</div><label><input type=radio name=p>Free</label><label><input type=radio name=p onchange="out.append('Team ')">Team</label></div>
    <div>Size</div>
    <div role=radiogroup>
      <span><button id=l role=radio aria-checked=false onclick="ariaChecked = true; out.append('Large ')">o</button><input
        type=radio aria-hidden=true tabindex=-1 style="position: absolute; opacity: 0"><label for=l>Large</label></span>
    </div>
    <div>Rating</div><div id=stars><b role=radio>★</b><b role=radio>★</b><b role=radio>★</b></div><p id=out></p>
    <script>
      [...stars.children].forEach((star, chosen, all) => star.onclick = () => {
        all.forEach((each, index) => each.ariaChecked = index <= chosen);
        out.append(`${chosen + 1} `);
      });
    </script>
  steps: |
    - fill: {Plan: Team, Size: Large, Rating: 3}
    - select: 2
      from: Rating
    - see: Team Large 3 2
  twins:
    - {steps: "- fill: {Plan: Large}", fails: not_found, says: '"Free"'}
    - {steps: "- check: Plan", fails: not_found}

- name: a button that is named by its own choice as well as its label
  page: |
    <div><span id=c>Tier</span> <button id=b aria-haspopup=listbox aria-labelledby="v c" onclick="l.hidden = false"><span id=v>Pick one</span></button></div>
    <ul id=l role=listbox hidden onclick="v.textContent = event.target.textContent; hidden = true"><li role=option>Free<li role=option>Team</ul>
  steps: |
    - fill: {Tier: Team}
    - expect: Tier
      value: Team
  twins:
    - {change: [event.target.textContent, "'Free'"], fails: unmet, at: 1, says: does not show it}

- name: a list whose input is hidden in a wrapper, and which stays open for more
  page: |
    <label for=i>Skills</label>
    <div id=box style="border: 1px solid; width: 200px"><div style="opacity: 0; position: absolute"><input
      id=i role=combobox aria-readonly=true aria-expanded=false aria-controls=l size=1></div><span id=chips>None</span></div>
    <div id=l role=listbox hidden style="position: absolute; background: white; width: 200px; height: 90px"><div role=option>Java</div><div role=option>Rust</div></div>
    <p><button onclick="out.textContent = 'Saved ' + chosen.join('+')">Save</button></p><p id=out></p>
    <script>
      const chosen = [], show = (open) => { l.hidden = !open; i.ariaExpanded = open; };
      box.onclick = () => show(l.hidden);
      l.onclick = ({target}) => { chosen.push(target.textContent); chips.textContent = chosen.join(", "); };
      onkeydown = ({key}) => key == "Escape" && show(false);
    </script>
  steps: |
    - select: [Java, Rust]
      from: Skills
    - click: Save
    - see: Saved Java+Rust
  twins:
    - {change: ["border: 1px solid", "opacity: 0"], fails: not_found, at: 1, says: transparent}

- name: a searchable list gets its option picked, and a field with suggestions keeps its text
  page: |
    <div><label for=i>Country</label>
    <div style="display: grid; width: 200px"><div id=v style="grid-area: 1/1">Pick a country</div><div style="grid-area: 1/1; z-index: 1"><input
      id=i role=combobox aria-controls=l aria-expanded=false autocomplete=new-password style="background: none; width: 20px"></div></div></div>
    <ul id=l role=listbox hidden onmousedown="return false"></ul>
    <p><label>Town <input id=t role=combobox aria-controls=s oninput="s.hidden = false" onblur="s.hidden = true"></label></p>
    <ul id=s role=listbox hidden onmousedown="out.append('Picked ')"><li role=option>Lima</ul>
    <button onclick="out.append(`Saved ${v.textContent} ${t.value}.`)">Save</button><p id=out></p>
    <script>
      const show = (open) => { l.hidden = !open; i.ariaExpanded = open; };
      const offer = (names) => { l.innerHTML = names.map((name) => `<li role=option><b>${i.value}</b>${name.slice(i.value.length)}`).join(""); show(true); };
      i.oninput = () => setTimeout(() => i.value && offer(["Nigeria", "Niger", "Peru"].filter((name) => name.startsWith(i.value))), 150);
      i.onblur = () => { i.value = ""; show(false); };
      l.onclick = ({target}) => { v.textContent = target.closest("li").textContent; i.onblur(); };
    </script>
  steps: |
    - click: Pick a country
    - select: Peru
      from: Pick a country
    - fill: {Country: Niger, Town: Lima}
    - click: Save
    - see: Saved Niger Lima.
    - not_see: Picked
  twins:
    - {change: ['v.textContent = target.closest("li").textContent;', ""], fails: unmet, at: 2, says: does not show it}
    - {change: ["l.onclick", "l.ignored"], fails: unmet, at: 2}
    - {steps: "- select: Nige\n  from: Country", fails: not_found, says: '"Niger"'}

- name: a virtualised list whose options have no role, beside a copy for screen readers
  page: |
    <p onclick="out.append('Wrong')">Room 40</p>
    <label>Room <input id=i readonly role=combobox aria-controls=l aria-owns=l aria-expanded=false></label>
    <div id=pop hidden style="position: absolute; width: 200px">
      <div id=l role=listbox style="height: 0; overflow: hidden"><div role=option>r1</div></div>
      <div id=view style="height: 200px; overflow: hidden"><div id=rows style="height: 1000px; position: relative"></div></div>
    </div><p id=out></p>
    <script>
      const show = (open) => { pop.hidden = !open; i.ariaExpanded = open; };
      (view.onscroll = () => rows.innerHTML = Array.from({length: 10}, (_, n) => n + Math.floor(view.scrollTop / 20))
        .map((n) => `<div style="position: absolute; top: ${n * 20}px">Room ${n + 1}</div>`).join(""))();
      i.onclick = () => show(true);
      rows.onclick = ({target}) => { out.append("Booked ", i.value = target.textContent); show(false); };
    </script>
  steps: |
    - select: Room 40
      from: Room
    - see: Booked Room 40
    - not_see: Wrong
  twins:
    - {change: ["i.onclick", "i.ignored"], fails: not_found, at: 1, says: no options showed}

- name: a hidden select is chosen through the list that stands in for it
  page: |
    <label for=s>Owner</label>
    <div><select id=s aria-hidden=true tabindex=-1 style="position: absolute; width: 1px; clip: rect(0 0 0 0)"><option>Ada<option>Grace</select><span><span
      id=b role=combobox aria-expanded=false aria-owns=l onclick="l.hidden = false; ariaExpanded = true">Ada</span></span></div>
    <ul id=l role=listbox hidden onclick="b.textContent = event.target.textContent; hidden = true; b.ariaExpanded = false; out.append('Heard ' + b.textContent)">
      <li role=option>Grace</li><li role=option>Linus</li></ul><p id=out></p>
  steps: |
    - fill: {Owner: Grace}
    - see: Heard Grace
    - select: Linus
      from: Owner
  twins:
    - {change: ["l.hidden = false;", ""], fails: not_found, at: 1, says: it is broken}

- name: a transparent select over its drawing is a control, but not one with only a label
  page: |
    <div><label for=s>Sort</label><span id=v>Newest ▾</span><select id=s style="opacity: 0" onchange="out.append('By ' + value)"><option>Newest<option>Price</select></div><p id=out></p>
  steps: |
    - fill: {Sort: Price}
    - see: By Price
  twins:
    - {change: ["<span id=v>Newest ▾</span>", ""], fails: not_found, at: 1, says: transparent}

- name: a list that takes no focus is not typed into the field before it
  page: |
    <p><label>Name <input id=n></label></p><span id=c>Tier</span>
    <div id=b role=combobox aria-labelledby=c onmousedown="setTimeout(() => l.hidden = false, 300); return false">None</div>
    <ul id=l role=listbox hidden onclick="b.textContent = 'Team'; hidden = true"><li role=option>Team</ul>
  steps: |
    - type: Ada
      into: Name
    - select: Team
      from: Tier
    - expect: Name
      value: Ada
  twins:
    - {change: ["l.hidden = false", "0"], fails: not_found, at: 2}

- name: a caption in the same box as a transparent select keeps its own field
  page: |
    <div><b>Name</b> <input oninput="out.textContent = 'Hello ' + value"> <span>Newest ▾</span><select style="opacity: 0"><option>Newest<option>Price</select></div><p id=out></p>
  steps: |
    - fill: {Name: Price}
    - see: Hello Price
  twins:
    - {change: ["<input", "<input disabled"], fails: not_actionable, at: 1}

- name: a list that shows a longer option than the one that was picked
  page: |
    <button id=box role=combobox aria-label=Dish aria-controls=dishes aria-expanded=false onclick="dishes.hidden = false; ariaExpanded = true">Choose</button>
    <ul id=dishes role=listbox hidden onclick="box.textContent = event.target.textContent; hidden = true; box.ariaExpanded = false">
      <li role=option>Apple<li role=option>Apple pie</ul>
  steps: |
    - select: Apple
      from: Dish
  twins:
    - {change: ["event.target.textContent", "'Apple pie'"], fails: unmet}

- name: a list that adds a row and returns to its prompt
  page: |
    <div id=rows></div><label>And <select onchange="rows.append(value + ' is'); selectedIndex = 0"><option value="">Add a filter<option>Type</select></label>
  steps: |
    - select: Type
      from: And
    - see: Type is
  twins:
    - {change: ["rows.append(value + ' is');", ""], fails: unmet, at: 1, says: does not show it}

- name: a list that ignores Escape, and saves when a click outside closes it
  page: |
    <div id=d role=combobox tabindex=0 aria-expanded=false aria-controls=m style="width: 200px"><b>Labels</b>
    <div id=m role=listbox hidden style="position: absolute; background: white"><div role=option>bug</div><div role=option>urgent</div></div></div>
    <p id=out style="margin-top: 90px"></p>
    <script>
      const chosen = [];
      onclick = ({target}) => {
        if (target.role == "option") chosen.push(target.textContent);
        m.hidden = !(d.ariaExpanded = d.contains(target));
        if (m.hidden) out.textContent = "Added " + chosen.join(" and ");
      };
    </script>
  steps: |
    - select: [bug, urgent]
      from: Labels
    - see: Added bug and urgent
  twins:
    - {change: ['chosen.join(" and ")', "chosen[1]"], fails: unmet, at: 1, says: does not show it}
