- name: one more than before, from none, and a range
  page: |
    <h1>Notes</h1><ul id=list><li hidden>Template</ul>
    <button onclick="setTimeout(() => list.insertAdjacentHTML('beforeend', '<li>Note'), 100)">Add</button>
  steps: |
    - {read: {role: listitem}, count: true, as: before}
    - click: Add
    - {expect: {role: listitem}, count: "${before+1}"}
    - click: Add
    - {read: Note, count: true, as: notes}
    - {expect: {role: listitem}, count: {min: "${before+2}", max: "${notes}"}}
  twins:
    - change: ["'<li>Note'", "'<li>Note<li>Note'"]
      steps: "- read: {role: listitem}\n  count: true\n  as: n\n- click: Add\n- expect: {role: listitem}\n  count: ${n+1}"
      fails: unmet
      says: the page has 2 of
    - {steps: "- expect: {role: listitem}\n  count: {min: 1}", fails: unmet, says: at least 1}
    - {steps: "- click: Add\n- click: Add\n- expect: {role: listitem}\n  count: {max: 1}", fails: unmet, says: at most 1}

- name: a count inside a frame, and none of a blank page
  page: <h1>Notes</h1><iframe srcdoc="<ul><li>One<li>Two</ul>"></iframe><p>There are 2</p>
  files: {blank.html: <body></body>}
  steps: |
    - {read: {role: listitem}, count: true, as: n}
    - see: There are ${n}
  twins:
    - {steps: "- open: /FOLDER/blank.html\n- read: {role: listitem}\n  count: true\n  as: n", fails: unmet, says: blank}

- name: sorted by amount, date and text, past group headings and totals, after a late sort
  page: |
    <table><thead><tr><th>Name<th><button onclick="setTimeout(() => rows.append(...[...rows.rows].reverse()), 300)">Price ▲</button><th>Due
    <tbody><tr><td colspan=3>This year
    <tbody id=rows><tr><td>apple<td>$9.00<td>Dec 3, 2030<tr><td>Éclair<td>$95.50<td>Feb 1, 2031<tr><td>Fig<td>—<td>Apr 2, 2031
    <tr hidden><td>a<td>$0<td><tr><td>zest<td>$1,200.00<td>Aug 9, 2031
    <tbody><tr><td>Total<td>$1,304.50<td><tfoot><tr><td>Average<td>$434.83<td></table>
  steps: |
    - see_sorted: Name
    - see_sorted: Due
    - click: Price
    - {see_sorted: Price, order: descending}
  twins:
    - change: [$95.50, "$1,950.00"]
      steps: "- see_sorted: Price"
      fails: unmet
      says: '"$1,950.00" in row 2 comes before "$1,200.00" in row 4'
    - {steps: "- click: Price\n- see_sorted: Price", fails: unmet, says: not in ascending order}
    - {steps: "- see_sorted: Cost", fails: unmet, says: '"Due"'}

- name: sorted as drawn, in a list, and never with one row
  page: |
    <ul style="display:flex;flex-direction:column-reverse"><li>Item 10<li>Item 9<li>Item 2</ul>
    <h2>Open</h2><table><tr><th>Days<tr><td>9<tr><td>10</table><h2>Closed</h2><table><tr><th>Days<tr><td>4</table>
  steps: |
    - see_sorted: {role: listitem}
    - {see_sorted: Days, in: Open}
  twins:
    - {steps: "- see_sorted: Days\n  in: Closed", fails: unmet, says: fewer than two}
    - {steps: "- see_sorted: Days", fails: unmet, says: 2 tables have this column}
