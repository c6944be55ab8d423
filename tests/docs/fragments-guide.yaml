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
