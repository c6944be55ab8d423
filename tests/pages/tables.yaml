- name: headers with sort marks and counts, spans, pictures, and a table that has another role
  page: |
    <table role=region><thead><tr><td><a href=#>Title</a> 1-2 of 2<td>Price<br>net<td>Price ▲<td>State</thead>
    <tr><td>Emma<td>8<td>10<td rowspan=2><img alt=Paid width=9 height=9>
    <tr><td>Persuasion<td>10<td>12</table>
  steps: |
    - see_table:
        - {Title: Emma, Price: 10}
        - {Title: Persuasion, State: Paid}
      ordered: true
  twins:
    - change: [<td>10<td rowspan, <td>10.99<td rowspan]
      fails: unmet
      says: "{Title: Emma, Price: 10.99"
    - steps: "- see_table: [{Title: Persuasion}, {Title: Emma}]\n  ordered: true"
      fails: unmet
      says: another order
    - change: [<tr><td>Persuasion, '<tr style="opacity:0"><td>Persuasion']
      fails: unmet

- name: a grid drawn with roles, and rows that must be in the named table
  page: |
    <h2>Due</h2><div role=grid><div role=row><span role=columnheader>Book</span></div><div role=row><span role=gridcell>Emma</span></div></div>
    <h2>Returned</h2><table><tr><th>Book</table><table><tr><td>Persuasion</table>
  steps: |
    - see_table: [{Book: Persuasion}]
    - see_table: [{Book: Emma}]
      in: Due
  twins:
    - steps: "- see_table: [{Book: Emma}]\n  in: Returned"
      fails: unmet

- name: a header that fits exactly beats one with a sign, and a span of 0 runs to the section's end
  page: <table><thead><tr><th>Shop<th>Tax %<th>Tax<tbody><tr><td rowspan=0>North<td>25<td>5<tr><td>10<td>2</table>
  steps: |
    - see_table: [{Shop: North, Tax: 5}, {Shop: North, Tax: 2, Tax %: 10}]
  twins:
    - {steps: "- see_table: [{Tax: 25}]", fails: unmet}

- name: a grid's rows count in the order that they are drawn in
  page: |
    <div role=grid style="position: relative; height: 90px"><div role=row><span role=columnheader>Size</span></div>
    <div role=row style="position: absolute; top: 60px"><span role=gridcell>7</span></div>
    <div role=row style="position: absolute; top: 30px"><span role=gridcell>1</span></div></div>
  steps: |
    - see_table: [{Size: 1}, {Size: 7}]
      ordered: true
  twins:
    - {change: ["top: 30px", "top: 80px"], fails: unmet, says: another order}
