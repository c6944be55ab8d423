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
