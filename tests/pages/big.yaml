- name: a pattern that backtracks is stopped, and named as the cause
  page: |
    <p>Slug summer-sale-on-all-garden-furniture-and-outdoor-lighting!</p>
    <script>history.replaceState(null, "", "?slug=" + "a".repeat(200) + "!")</script>
  steps: |
    - see: {matches: 'Slug [\w-]+!$'}
    - see_url: {matches: 'slug=a+!$'}
  twins:
    - steps: |
        - see: {matches: 'Slug (\w+-?)+$'}
      fails: bad_value
      says: takes too long
    - steps: |
        - see_url: {matches: 'slug=(a|aa)+$'}
      fails: bad_value
      says: takes too long

- name: words at the end of a long download
  page: |
    <a id=a download=big.csv>Export</a>
    <script>a.href = URL.createObjectURL(new Blob(["abcdefghi\n".repeat(2200000), "Last row"]))</script>
  steps: |
    - click: Export
      download: {contains: Last row}
      timeout: 15s
  twins:
    - change: [Last row, Last rows]
      fails: unmet
      says: does not hold the text

- name: a request that thousands of others have followed
  page: |
    <script>
      fetch("?first").then(async () => {
        for (let batch = 0; batch < 21; batch++)
          await Promise.all(Array.from({ length: 100 }, () => fetch(URL.createObjectURL(new Blob()))));
        document.body.append("All sent");
      });
    </script>
    <body>
  steps: |
    - see: All sent
      timeout: 60s
    - see_request: GET FOLDER/*?first
  twins:
    - change: ['fetch("?first").then(async () => {', 'fetch("?other").then(async () => { return document.body.append("All sent");']
      fails: unmet
      says: did not send this request

- name: many rows at the end of a long table
  page: |
    <table id=t></table>
    <script>
      const rows = Array.from({ length: 5000 }, (_, i) => `<tr><td>${i}<td>User ${i}`);
      t.innerHTML = "<tr><th>Id<th>Name" + rows.join("");
    </script>
  steps: |
    - see_table:
        - {Id: 4989, Name: User 4989}
        - {Id: 4990, Name: User 4990}
        - {Id: 4991, Name: User 4991}
        - {Id: 4992, Name: User 4992}
        - {Id: 4993, Name: User 4993}
        - {Id: 4994, Name: User 4994}
        - {Id: 4995, Name: User 4995}
        - {Id: 4996, Name: User 4996}
        - {Id: 4997, Name: User 4997}
        - {Id: 4998, Name: User 4998}
        - {Id: 4999, Name: User 4999}
  twins:
    - change: ["length: 5000", "length: 4999"]
      fails: unmet

- name: thousands of like buttons are ambiguous, and the page is not called stuck
  page: |
    <div id=list onclick="document.title = event.target.parentNode.firstChild.textContent"></div>
    <script>
      list.innerHTML = Array.from({ length: 5000 }, (_, i) => `<div><b>Item ${i}</b> <button>Remove</button></div>`).join("");
    </script>
  steps: |
    - click: Remove
      nth: 4000
    - see_title: Item 3999
  twins:
    - steps: |
        - click: Remove
          timeout: 5s
      fails: ambiguous
      says: fits 5000 things

- name: words that stand in every row of a long drawn table
  page: |
    <style>.names, .line { display: grid; grid-template-columns: 1fr 1fr 1fr }</style>
    <div id=list><div class=names><div>Name</div><div>State</div><div>Owner</div></div></div>
    <script>
      const line = (_, n) => `<div class=line><div>Item ${n}</div><div>Open</div><div>Nobody</div></div>`;
      list.insertAdjacentHTML("beforeend", Array.from({length: 2000}, line).join(""));
    </script>
  steps: |
    - expect: {row: Open}
      count: 2000
  twins:
    - {change: ["length: 2000", "length: 1999"], fails: unmet}

- name: on a large page, the entry of a menu with no role comes before the field that it covers
  page: |
    <button onclick="menu.hidden = false">Menu</button><p><input placeholder="Search flows"></p>
    <div id=menu hidden style="position: absolute; top: 30px; width: 300px; height: 80px; background: white"><a href="#" onclick="document.title = 'Searching'"><span>Search flows</span> <small>ctrl-f</small></a></div>
    <div id=rest></div><script>rest.innerHTML = "<p>A line</p>".repeat(3000)</script>
  steps: |
    - click: Menu
    - click: Search flows
    - see_title: Searching
  twins:
    - {change: ["<span>Search flows", "<span>Import"], at: 2, fails: not_actionable}
