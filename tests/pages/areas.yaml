- name: an area is named by its heading, and ends at the next one
  page: |
    <body onclick="out.append(event.target.id)"><p id=out></p>
    <h2>Billing</h2><p>Elm Street</p><button id=a>Edit</button>
    <h2>Shipping</h2><p>Oak Street</p><button id=b>Edit</button>
  steps: |
    - click: Edit
      in: {heading: Shipping}
    - not_see: Oak Street
      in: Billing
    - click: Edit
      in: Billing
    - see: ba
  twins:
    - change: [<button id=a>Edit</button>, ""]
      at: 3
      fails: not_found
      says: outside the area

- name: panels of different makes, named by bold words
  page: |
    <body onclick="out.append(event.target.id)"><p id=out></p>
    <div class=billing><b>Billing</b><p>Elm Street</p><button id=a>Edit</button></div><hr>
    <div class=shipping><b>Shipping</b><p>Oak Street</p><button id=b>Edit</button></div>
  steps: |
    - click: Edit
      in: {first_of: [Invoice, Billing]}
    - see: a
  twins:
    - change: [<button id=a>Edit</button>, ""]
      at: 1
      fails: not_found

- name: lines drawn as rows never lend each other a control
  page: |
    <body onclick="out.append(event.target.id)"><p id=out></p>
    <div><div class=line><span>Milk</span><button id=a>Delete</button></div><div class=line><span>Eggs</span><button id=b>Delete</button></div></div>
    <ul><li>Tea <button id=c>Delete</button> <button>Edit</button></ul>
  steps: |
    - click: Delete
      in: Milk
    - click: Delete
      in: {row: Eggs}
    - click: Delete
      in: Tea
    - see: {row: Tea}
    - see: abc
  twins:
    - change: [<button id=a>Delete</button>, ""]
      steps: "- click: Delete\n  in: Milk"
      fails: not_found
    - change: [<button id=c>Delete</button> <button>Edit</button>, <button>Edit</button><li>Jam <button>Delete</button>]
      at: 3
      fails: not_found
    - steps: "- not_see: {row: Eggs}"
      fails: unmet

- name: a table's row is not replaced by a line in a list, and its fields go by their column
  page: |
    <ul><li>Emma <button onclick="out.append('Wrong')">Delete</button></ul><p id=out></p>
    <table><tr><th>Book<th>Copies<th>Shelf<th>
    <tr><td>Emma<td><input onchange="out.append('Copies ')"><td><input onchange="out.append('Shelf ')"><td><button onclick="out.append('Deleted')">Delete</button>
    <tr><td>Persuasion<td><input><td><input><td><button>Delete</button></table>
  steps: |
    - click: Delete
      in: {row: Emma}
    - fill: {Shelf: B}
      in: {row: Emma}
    - see: DeletedShelf
  twins:
    - change: [<td>Emma, <td>Sanditon]
      at: 1
      fails: not_found
      says: row "Emma"

- name: a tab names the panel that it controls
  page: |
    <div role=tablist><button role=tab aria-controls=news>News</button><button role=tab>Sport</button></div>
    <div id=news>Rain today</div><p>Snow tomorrow</p>
  steps: |
    - see: Rain today
      in: News
  twins:
    - steps: "- see: Snow tomorrow\n  in: News"
      fails: unmet

- name: a caption leads to its own field, never to the next caption's or to a box with its own words
  page: |
    <body onchange="out.append(event.target.id)"><p id=out></p>
    <div><span role=checkbox aria-checked=false>Express</span> <span>Note</span> <input id=a></div>
    <div><p>Town</p><input id=b><p>Street</p><p style="color:gray">With the number</p><input id=c></div>
  steps: |
    - fill: {Note: x, Street: y}
    - fill: {Town: z}
    - see: acb
  twins:
    - change: [<input id=b>, ""]
      at: 2
      fails: not_found
      says: no field that suits this step belongs to them

- name: a slider after a caption, whose value the app takes a moment after an arrow key
  page: |
    <p>Years</p><input type=range onkeyup="if (event.key != 'Shift') setTimeout(() => (window.years = this.value), 300)">
    <button onclick="out.append(`Sent ${window.years} `)">Send</button><p id=out></p>
  steps: |
    - fill: {Years: 12}
    - click: Send
    - see: Sent 12
    - fill: {Years: 0}
    - click: Send
    - see: Sent 0
  twins:
    - change: [window.years = this.value, window.years = 5]
      at: 3
      fails: unmet

- name: bare words beside fields, in cards whose header and body look alike
  page: |
    <body onchange="out.append(event.target.id)"><p id=out></p>
    <div><div><span>Billing</span></div><div><span>Elm Street</span> <b>·</b> Town: <input id=a> Code:<br><input id=b></div></div>
    <div class=card><div class=head><h3>Extras</h3></div><div><h3>This week</h3><input type=checkbox id=c> Tea <input type=checkbox id=d> Jam</div></div>
    <div class=card><div class=head><h3>Later</h3></div><div><input type=checkbox> Jam</div></div>
  steps: |
    - fill: {Code: x}
      in: Billing
    - check: Jam
      in: Extras
    - see: bd
  twins:
    - change: [<input type=checkbox id=d>, ""]
      at: 2
      fails: not_found
