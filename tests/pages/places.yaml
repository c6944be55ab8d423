- name: a target is found by what it stands beside, and never on the next line
  page: |
    <body onclick="out.append(event.target.id)">
    <div><button id=a>+</button> <input placeholder="Type a message"> <button id=b>+</button> <button id=c>+</button></div>
    <p>Tea <button id=d>+</button> Jam <button id=e>+</button></p>
    <p><button id=f>Go</button> Preview: <select><option>Text</select></p>
    <table><tr><th><th>Net<th>Gross<tr><th>Total<td>8<td>10</table><p id=out></p>
  steps: |
    - click: {role: button, right_of: Type a message}
    - click: {left_of: Type a message}
    - click: {button: +, right_of: Jam}
    - click: {role: button, right_of: Type a message, nth: 2}
    - click: {button: Go, left_of: Preview}
    - see: baecf
    - expect: {right_of: Total, below: Gross}
      text: 10
    - see: {matches: ^8$, near: Total}
    - not_see: {text: 10, above: Net}
  twins:
    - {change: ["<button id=e>+</button>", ""], at: 3, fails: not_found, says: 'right of "Jam"'}
    - {change: [Tea, Jam], at: 3, fails: ambiguous}
    - {steps: "- click: {button: Go, right_of: Preview}", fails: not_found, says: but not in that place}
    - {steps: "- not_see: {role: button, near: Coffee}", fails: not_found, says: 'no "Coffee"'}

- name: captions lead to the field under them, whatever the order of the markup
  page: |
    <body onchange="out.append(event.target.id)">
    <div style="display: grid; grid-template-columns: 200px 200px"><span>Town</span><span>Street</span><input id=a><input id=b></div>
    <table><thead><tr><th>User<th>Real name<tr><td><input><td><input id=c></thead><tr><td>bob<td><input></table>
    <h3>Add comment</h3><textarea id=d></textarea><br><label for=d>You may use formatting here.</label>
    <h3>Versions</h3><div><input id=e><p style="margin: 2px">A range, such as 1.x</p><input hidden></div>
    <div><input type=radio id=f> <label for=f>reassign</label> to <select id=g><option>Ada<option>Bob</select></div><p id=out></p>
  steps: |
    - fill: {Street: x, Real name: x, Add comment: x, "A range, such as 1.x": x}
    - check: reassign to
    - select: Bob
      from: reassign to
    - see: bcdefg
  twins:
    - {change: ["<input id=c>", "</thead><tr><td>eve<td><input>"], at: 1, fails: ambiguous}
    - {change: ["<h3>Versions</h3>", ""], at: 1, fails: not_found}

- name: one caption serves two controls, and the value says which is meant
  page: |
    <body onchange="out.append(event.target.id)">
    <p>Rights for <select id=a><option>Group<option>User</select> <input id=b></p>
    <p><label><input id=c type=checkbox> Due</label> <input id=d placeholder=MM/DD/YY></p>
    <p><label>Every <input id=e></label> <select id=f><option>day<option>week</select></p><p id=out></p>
  steps: |
    - fill: {Rights for: User}
    - fill: {Rights for: editors, Due: yes}
    - fill: {Due: 03/04/31}
    - select: week
      from: Every
    - see: abcdf
  twins:
    - {change: ["<input id=b>", "<input placeholder=Phone>"], at: 2, fails: not_found, says: no such option}

- name: a title reaches to the next one, through wrappers and past a count
  page: |
    <div><h2>Users <span>(1)</span></h2><div><p>Bob Stone</p><h2>Add user</h2><p>Eve</p></div></div>
    <table><tr><th class=title>Messages<tr><td>Wrong note<tr><th class=title>History<tr><td>Created</table>
    <table><tr><th>To do<th>Done<tr><td>Paint<td>Mow</table>
    <div><input placeholder="tag name"> <button onclick="this.after('Tagged')">add</button></div><div><input placeholder=field> <button>add</button></div>
  steps: |
    - see: Bob Stone
      in: Users
    - see: Wrong note
      in: Messages
    - not_see: [Eve, Created]
      in: Messages
    - not_see: Paint
      in: Done
    - see: Mow
      in: Done
    - click: add
      in: tag name
    - see: Tagged
  twins:
    - {steps: "- see: Eve\n  in: Users", fails: unmet}
    - {steps: "- not_see: Bob Stone\n  in: Users", fails: unmet}
    - {change: ["<button onclick=\"this.after('Tagged')\">add</button>", ""], at: 6, fails: not_found}

- name: the row with just these words comes first, and a column names its tick box
  page: |
    <table><tr><th>Food<th>Action<th>Delete
    <tr><td>Milk<td><label><input type=radio> Delete</label><td><input type=checkbox onchange="this.after('Ticked')">
    <tr><td>Milk chocolate<td><td><input type=checkbox></table>
  steps: |
    - check: {checkbox: Delete}
      in: {row: Milk}
    - see: Ticked
  twins:
    - {change: [Milk chocolate, Milk], at: 1, fails: ambiguous}

- name: a plain cell in a table's head names its column, and a caption passes over a field's hint
  page: |
    <body onchange="out.append(event.target.id)">
    <table><thead><tr><th>Name<td>Type<td>Size</thead><tr><td>id<td><select><option>int<option>text</select><td>4
    <tr><td>label<td><select id=a><option>int<option>text</select><td>9</table>
    <p>Author</p><div style="position: relative"><input readonly tabindex=-1 style="position: absolute"><input id=b style="position: relative"></div><p id=out></p>
  steps: |
    - select: text
      from: {role: combobox, in: Type, nth: 2}
    - fill: {Author: Nell}
    - see: ab
  twins:
    - {change: ["<td>Type<td>Size", "<td>Size<td>Type"], at: 1, fails: not_found}

- name: a label leads into an editor's frame, and a frame's own name comes before a guess outside it
  page: |
    <button title="Delete all" onclick="out.append('Wrong')"><svg width=16 height=16></svg></button>
    <label for=t>Notes</label><textarea id=t hidden></textarea><div><iframe src=editor.html height=50></iframe></div>
    <iframe src=row.html height=50></iframe><p id=out></p>
  files:
    editor.html: <!doctype html><body contenteditable oninput="parent.out.textContent = 'Noted ' + textContent">
    row.html: <!doctype html><button onclick="parent.out.append(' and deleted')">Delete</button>
  steps: |
    - fill: {Notes: milk}
    - click: Delete
    - see: Noted milk and deleted
  twins:
    - {change: ["<div><iframe", "<hr><div><iframe"], at: 1, fails: not_found}
