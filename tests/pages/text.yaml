- name: text is found at word boundaries, across tags and in any script
  page: |
    <p>Total <b>10</b>.99 €</p><p>Un<i>saved</i></p><p>変更を保存しました</p><p>STRASSE İstanbul Café</p>
    <table><tr><td style="padding:0">4</td><td style="padding:0">2</td></tr></table>
    <p><span>Inbox</span><span style="margin-left:8px">3</span></p><p>Sub&shy;way (a+b)* “quoted”</p>
  steps: |
    - see: [10.99, total 10.99 €, Unsaved, 保存, straße, "Cafe\u0301", Inbox 3, Subway, "(a+b)*", '"quoted"']
    - not_see: [10, 99, saved, 42, Inbox3, a.b]
    - see: {matches: 'Total \d+\.\d\d'}
    - see: Total 10.99 €
      exact: true
  twins:
    - {steps: "- see: Total 10", fails: unmet, says: Total 10.99}
    - {steps: "- see: total 10.99 €\n  exact: true", fails: unmet, says: letter case}
    - {steps: "- see: {matches: '^Total$'}", fails: unmet}

- name: a message drawn over other text is not joined to it
  page: <p style="margin:0">Your orders</p><p style="position:absolute;margin:0;top:8px;background:white">Saved</p>
  steps: "- see: [orders, Saved]"
  twins:
    - {steps: "- see: ordersSaved", fails: unmet}

- name: a variable's value is text in a pattern and in a selector
  settings: {vars: {odd: "a\"b'].*", any: ".*"}}
  page: <p data-x="a&quot;b'].*">Marked a"b'].*</p>
  steps: |
    - see: {css: 'p[data-x="${odd}"]'}
    - see: {xpath: "//p[@data-x='${odd}']"}
    - see: {matches: "Marked ${odd}$"}
  twins:
    - {steps: '- see: {matches: "Marked ${any}"}', fails: unmet}
    - {steps: '- click: {css: "p["}', fails: bad_selector}

- name: text is found on a large page
  page: |
    <table id=t></table><p id=out></p>
    <script>t.innerHTML = Array.from({length: 1500}, (_, i) =>
      `<tr><td>Item ${i}<td>Shelf ${i % 7}<td><button onclick="out.append('Took ${i}')">Take</button>`).join("")</script>
  steps: |
    - see: Item 1499 Shelf 1
    - click: Take
      in: {row: Item 1234}
    - see: Took 1234
    - not_see: Item 1500
  twins:
    - {steps: "- not_see: Item 149", fails: unmet}

- name: expect and read look at one thing
  page: |
    <h1 style="color:red" data-state=open>Order 0042 is ready</h1><ul><li>a<li>b<li hidden>c</ul>
    <label>Note <input value="Leave outside" autofocus></label><label><input type=checkbox checked> Gift</label>
    <button disabled>Pay</button><p>Ticket 0042</p>
  steps: |
    - expect: {role: heading}
      text: is ready
      attribute: {data-state: open}
      style: {color: red}
    - expect: {role: listitem}
      count: 2
    - expect: Note
      value: Leave outside
      focused: true
    - expect: Gift
      checked: true
    - expect: Pay
      enabled: false
    - see_title: Case
    - see_url: /*/index.html
    - read: {role: heading}
      matches: 'Order (\d+)'
      as: number
    - see: Ticket ${number}
  twins:
    - {change: ["color:red", "color:blue"], at: 1, fails: unmet, says: "rgb(0, 0, 255)"}
    - {change: ["data-state=open", ""], at: 1, fails: unmet, says: attribute data-state}
    - {change: ["is ready", "is late"], at: 1, fails: unmet, says: is late}
    - {change: ["<li hidden>", "<li>"], at: 2, fails: unmet, says: has 3}
    - {change: ["Leave outside", "Leave inside"], at: 3, fails: unmet, says: from character 7, hides: inside}
    - {change: [" autofocus", ""], at: 3, fails: unmet, says: not focused}
    - {change: [" checked", ""], at: 4, fails: unmet, says: not checked}
    - {change: [" disabled", ""], at: 5, fails: unmet, says: is enabled}
    - {change: ["Order 0042", "Order none"], at: 8, fails: unmet, says: does not fit}
    - {steps: "- see_title: Cas", fails: unmet, says: '"Case"'}
    - {steps: "- see_url: /index.html", fails: unmet}

- name: on a large page, words may be split between elements or come from a style sheet
  page: |
    <style>@supports (display:grid){.must{&::after{content:" Required"}}}</style>
    <main id=all><span>Payment </span><span>failed</span><p class=must>Name</p></main>
    <script>for (let n = 0; n < 3000; n++) all.appendChild(document.createElement("p")).append(`Line ${n}`)</script>
  steps: |
    - see: [Payment failed, Required]
  twins:
    - {steps: "- not_see: Payment failed", fails: unmet}
    - {steps: "- not_see: Required", fails: unmet}

- name: a page may have its own Node and Map, an old library's toJSON, and a field called role
  page: |
    <script>function Node() {}; var Map = {}, Set = 1, Event = "sale"; Array.prototype.toJSON = () => "list"</script>
    <form><label>Role <select name=role onchange="out.append(value)"><option>Guest<option>Admin</select></label></form><p id=out>Now </p>
  steps: |
    - fill: {Role: Admin}
      in: {role: form}
    - see: Now Admin
  twins:
    - {change: ["out.append(value)", ""], fails: unmet}
    - {steps: "- see: {matches: '\\d++'}", fails: bad_value, says: JavaScript}
