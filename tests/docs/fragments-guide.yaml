# As fragments.yaml, for the pages of the guide.

cannot-find.md:
  page: |
    <table onclick="event.target.closest('tr').remove()">
      <tr><td>Coffee<td><button>Remove</button><tr><td>Green tea<td><button>Remove</button>
    </table>
  after: "- not_see: Green tea\n- see: Coffee"
slow-app.md:
  page: <button onclick="setTimeout(() => this.after(' Your report is ready'), 300)">Make the report</button>
check-a-table.md:
  page: <table><tr><th>Customer<th>Amount<th>Status<tr><td>Grace<td>9<td>Overdue<tr><td>Ada<td>4<td>Paid</table>
next-week.md:
  page: |
    <label>Delivery <input type=date id=day></label>
    <button onclick="this.after(' Arrives on ' + day.value.split('-').reverse().join('.'))">Order</button>
one-more.md:
  page: <ul id=list><li>One</ul><button onclick="list.append(list.firstChild.cloneNode(true))">Add a line</button>
sorted.md:
  page: |
    <table><tr><th><button onclick="rows.append(rows.rows[0])">Price</button><tbody id=rows><tr><td>$95.50<tr><td>$1,200.00</table>
banners.md:
  page: |
    <button>Buy</button><dialog id=d>We use cookies <button onclick=d.close()>Accept all</button></dialog><script>d.showModal()</script>
  after: "- click: Buy"
  reports: whenever saw
never-see.md: {}
shift-click.md:
  page: |
    <p onclick="said.textContent = event.shiftKey ? '3 selected' : '1 selected'"><a>March</a> <a>April</a> <a>May</a></p>
    <div style="user-select:none;width:6em" onpointerdown="x = event.x">Resize</div><p id=said></p>
    <script>onpointerup = (up) => window.x && (said.textContent = `Width: ${200 + Math.round(up.x - x)}`)</script>
prove.md: {}
