- name: what a locked field shows is read, and what is typed is not
  page: |
    <label>Sum <input readonly value="42 apples"></label><label>Log <textarea disabled>All done</textarea></label>
    <label>Note <input value="typed words"></label><input type=password readonly value=hunter2>
  steps: |
    - see: [42 apples, All done]
    - see: 42 apples
      exact: true
    - not_see: [typed words, hunter2, NaN]
  twins:
    - {change: [All done<, "All done: NaN secretish<"], fails: unmet, hides: secretish}

- name: signs, counters and list numbers that CSS draws
  page: |
    <style>
      .cost::before { content: "€" } .share::after { content: attr(data-unit) }
      main { counter-reset: part } h2 { counter-reset: point; counter-increment: part }
      h2::before { content: "Part " counter(part, upper-roman) " - " }
      h3::before { counter-increment: point; content: counter(part) "." counter(point) " " }
    </style>
    <p>Lamp <span class=cost>30</span>, off <b class=share data-unit=%>5</b></p>
    <main><h2>Tools</h2><h3>Saws</h3><h2 hidden>Old</h2><h2>Wood</h2><h3>Oak</h3><h3>Ash</h3></main>
    <ol start=4><li>Cut<li>Glue</ol>
  steps: |
    - see: ["Lamp €30, off 5%", "Lamp 30, off 5", Part II - Wood, 2.2 Ash, 5. Glue]
    - click: €30
    - not_see: [Part III, 1.2 Oak, $30]
  twins:
    - {change: ["<h2 hidden>", "<h2>"], at: 1, fails: unmet}
    - {change: ['content: "€"', 'content: "$"'], at: 1, fails: unmet}

- name: capitals as the language draws them
  page: |
    <body style="text-transform:uppercase"><p lang=el>Νέα παραγγελία<p lang=tr>Şimdi indir ılık<p lang=de>Fußweg
  steps: |
    - see: [ΝΕΑ ΠΑΡΑΓΓΕΛΙΑ, Νέα παραγγελία, ŞİMDİ İNDİR ILIK, FUSSWEG]
    - see: ΝΕΑ ΠΑΡΑΓΓΕΛΙΑ
      exact: true
  twins:
    - {steps: "- not_see: ΝΕΑ ΠΑΡΑΓΓΕΛΙΑ", fails: unmet}

- name: the browser's own message on an invalid field
  page: |
    <form><label>Seats <input id=seats oninput="setCustomValidity(value > 4 ? 'Four at most' : ''); checkValidity()"></label>
    <button>Book</button></form>
  steps: |
    - type: "9"
      into: Seats
    - not_see: Four at most
    - click: Book
    - see: Four at most
    - press: Tab
    - not_see: Four at most
  twins:
    - {change: ["id=seats", "oninvalid='return false'"], at: 4, fails: unmet}

- name: words under an opaque panel are not seen, unless scrolling uncovers them or it is a menu
  page: |
    <body style="margin:0"><header style="position:fixed;inset:0 0 auto;height:90px;background:#fff"><a href=/>Home</a></header>
    <h1 style="margin:0">Lost title</h1><p style="margin-top:99px">Slides under<p>Behind a menu</p>
    <div role=menu style="position:absolute;top:160px;width:300px;height:60px;background:#eee"></div>
    <div style="height:2000px"></div>
    <div style="position:relative"><h2>Price list</h2><div style="position:absolute;inset:0;background:#000;z-index:-1"></div></div>
    <div style="position:relative"><h2>Far down</h2><div style="position:absolute;inset:0;background:#000;pointer-events:none"></div></div>
    <script>scrollTo(0, 100)</script>
  steps: |
    - see: [Slides under, Behind a menu, Price list]
    - not_see: [Lost title, Far down, {heading: Far down}]
  twins:
    - {change: ["z-index:-1", "z-index:1"], at: 1, fails: unmet}
    - {change: ["background:#fff", "background:#fff8"], fails: unmet}

- name: words break where the eye sees a gap
  page: |
    <p>Content-<span style="background:gold;padding:3px">Len</span>gth</p>
    <p style="display:flex"><span>notes
      </span> <span>.txt</span></p>
    <p>Inbox<span style="background:red;padding:3px">7</span> <i>one</i> <i>two</i><i style="margin-left:4px">three</i>
  steps: |
    - see: [Content-Length, notes.txt, Inbox 7 one two three]
    - not_see: Len
  twins:
    - {change: ['style="display:flex"', 'style="display:flex;gap:9px"'], at: 1, fails: unmet}

- name: a pattern's letters, digits and word edges are those of every script
  page: <p>Zoë paid ٣٥ [in-full] {now}</p>
  steps: |
    - see: {matches: '^\w{3}\b paid \d+ \[[^\W\d]+\-[a-z_-]+] {now}$'}
    - not_see: {matches: 'Zo\b'}
  twins:
    - {steps: "- not_see: {matches: '\\w+ paid \\d'}", fails: unmet}

- name: visible frames are part of the page, and its own document wins
  page: |
    <button onclick="this.after(' Own saved')">Save</button>
    <section><h2>Billing</h2><iframe title=Card src=card.html></iframe></section>
    <section><h2>Help</h2><iframe title=Chat srcdoc="<button>Close</button><table><tr><th>Agent<tr><td>Robot</table>"></iframe></section>
    <iframe hidden srcdoc="<p>Tracker</p>"></iframe>
  files:
    card.html: |
      <label>Number <input id=n></label><button>Save</button><button>Close</button>
      <button onclick="this.after(' Paid ' + n.value)">Pay</button>
  steps: |
    - click: Save
    - fill: {Number: twelve}
    - click: Pay
    - see: [Own saved, Paid twelve]
    - see: Paid twelve
      in: Billing
    - not_see: Paid twelve
      in: Help
    - not_see: Tracker
    - see_table: [{Agent: Robot}]
    - expect: {button: Save}
      count: 1
  twins:
    - {change: ["<iframe hidden", "<iframe"], at: 7, fails: unmet}
    - {steps: "- click: Close", fails: ambiguous, says: "in: {frame: Chat}"}
    - {steps: "- click: Save\n  nth: 2", fails: not_found}

- name: a page's own globals, methods and field names do not disturb the reader
  page: |
    <form><input name=matches aria-label=Score><input name=nodeType type=hidden><input name=firstChild type=hidden>
    <input name=parentElement type=hidden><p id=out></p><button type=button onclick="out.innerText = 'Kept'">Keep</button></form>
    <img name=body alt=""><iframe src=inner.html></iframe>
    <script>
      function addEventListener() {} function getComputedStyle() {} var innerHeight = 0, Map = null, JSON = null;
      Array.prototype.filter = Array.prototype.map = Array.from = () => [];
      Array.prototype.some = String.prototype.includes = Element.prototype.matches = () => false;
      Set.prototype.has = () => true;
    </script>
  files:
    inner.html: <script>eval = () => { throw new Error("no eval") }</script><p>Framed</p>
  steps: |
    - fill: {Score: "3"}
    - click: Keep
    - see: [Kept, Framed]
    - not_see: Failed
  twins:
    - {change: ["'Kept'", "'Kept, Failed'"], fails: unmet}

- name: a section that fades in when it is scrolled to is seen, and can be used
  page: |
    <style>section { opacity: 0; transition: opacity .2s; margin-top: 1500px } .in { opacity: 1 }
      .parts { margin-top: 1500px } .parts > * { opacity: 0 } .in > * { opacity: 1; transform: none !important }</style><h1>Plans</h1>
    <section><p>Free for schools</section><section><p>From 12 euros</section><section><table><tr><th>Seats<tr><td>Nine</table></section>
    <div class=parts><b>Word</b> <b>by word</b></div><div class=parts><p style="transform:translateX(-200%)">From the side</p></div>
    <section><input placeholder=Email></section><section><button onclick="this.after('Joined')">Join</button></section>
    <script>
      const watch = new IntersectionObserver((all) => all.forEach((each) => each.target.classList.toggle("in", each.isIntersecting)));
      for (const each of document.querySelectorAll("section, .parts")) watch.observe(each);
    </script>
  steps: |
    - see: [Free for schools, {matches: 'From \d+'}, Word by word, From the side]
    - see_table: [{Seats: Nine}]
    - fill: {Email: ada@example.test}
    - click: Join
    - see: Joined
  twins:
    - {change: ["watch.observe(each)", ""], at: 1, fails: unmet, says: transparent}
    - {steps: "- not_see: Free for schools", fails: unmet}
    - {steps: "- not_see: {button: Join}", fails: unmet}
    - {steps: "- expect: {button: Join}\n  count: 0", fails: unmet}

- name: expect reads the signs that CSS draws, as see does
  page: |
    <style>#sum::before { content: "-" }</style><p id=sum>40</p>
  steps: |
    - expect: {css: "#sum"}
      text: "-40"
  twins:
    - {change: ['"-"', '"+"'], fails: unmet}

- name: a panel may share a grid's cell, be pulled over its neighbour, or be drawn by a style sheet
  page: |
    <style>.card { position: relative } .card::after { content: ""; position: absolute; inset: 0; background: #fff }</style>
    <div style="display:grid"><p style="grid-area:1/1">In the grid</p><div style="grid-area:1/1;background:#fff">Loading</div></div>
    <p>Above the banner</p><div style="position:relative;margin-top:-40px;height:60px;background:#eee"></div>
    <div class=card><p>On the card</p><p style="position:relative;z-index:1">Over the cover</p></div>
  steps: |
    - not_see: [In the grid, Above the banner, On the card]
    - see: Over the cover
  twins:
    - {change: ["inset: 0;", "inset: 0; z-index: -1;"], at: 1, fails: unmet, says: On the card}

- name: the browser's own message on an invalid field in a shadow root
  page: |
    <div id=host></div><script>host.attachShadow({ mode: "open" }).innerHTML = "<form onsubmit='return false'><input required><button>Go</button></form>"</script>
  steps: |
    - click: Go
    - see: Please fill out this field
  twins:
    - {change: ["<form", "<form novalidate"], fails: unmet}
