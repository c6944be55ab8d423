# Examples that are a few steps, or settings, each with what it needs to run. A key names a block, as pages.find reads it.
#
#   page     HTML, served at every path and opened first. fragments.py has the site's other answers
#   before   steps to do ahead of the example
#   after    steps that prove that it did its work
#   files    files beside the scenario
#   settings more settings
#   reports  words that the run's report must hold

reference.md#open:
  after: "- see_url: /login"
reference.md#reload:
  page: <script>document.write("Visit ", sessionStorage.visits = +(sessionStorage.visits ?? 0) + 1)</script>
  after: "- see: Visit 2"
reference.md#back:
  before: "- open: /first\n- open: /second"
  after: "- see_url: /first"
reference.md#forward:
  before: "- open: /second\n- back"
  after: "- see_url: /second"

reference.md#click:
  page: |
    <button onclick="tasks.hidden = false">Sign in</button>
    <table id="tasks" hidden onclick="confirm('Sure?') && event.target.closest('tr').remove()">
      <tr><td>Buy bread<td><button>Delete</button>
      <tr><td>Buy milk<td><button>Delete</button>
    </table>
  after: "- not_see: Buy milk\n- see: Buy bread"
reference.md#double_click:
  page: <p ondblclick="this.after('Editing')">Buy milk</p>
  after: "- see: Editing"
reference.md#right_click:
  page: <p oncontextmenu="this.after('Rename'); return false">report.pdf</p>
  after: "- see: Rename"
reference.md#hover:
  page: |
    <style>nav:not(:hover) p { display: none }</style><h1>Shop</h1><nav><button>Account</button><p>Sign out</nav>
reference.md#drag:
  page: |
    <p id="card" draggable="true">Paint the fence</p>
    <section aria-label="Finished" ondragover="return false" ondrop="this.append(card)">Drop here</section>
  after: "- {see: Paint the fence, in: {region: Finished}}"
reference.md#scroll:
  page: |
    <p style="margin: 2000px 0">Terms of use</p><p>The end</p>
  after: "- {see_layout: Terms of use, inside: viewport}"

reference.md#fill:
  page: &form |
    <label>Email <input></label>
    <label>Country <select><option>Chile<option>Norway</select></label>
    <label><input type="checkbox"> Send me news</label>
    <label><input type="checkbox"> I accept the terms</label>
    <label>City <input></label>
    <input placeholder="Search">
  after: |
    - {expect: Email, value: ada@example.test}
    - {expect: Country, value: Norway}
    - {expect: Send me news, checked: true}
    - {expect: Search, value: lamps}
reference.md#select:
  page: *form
  after: "- {expect: Country, value: Norway}"
reference.md#check:
  page: *form
  after: "- {expect: I accept the terms, checked: true}"
reference.md#uncheck:
  page: *form
  before: "- check: Send me news"
  after: "- {expect: Send me news, checked: false}"
reference.md#upload:
  page: |
    <button onclick="picker.click()">Choose a picture</button>
    <input id="picker" type="file" hidden onchange="this.after(' ', this.files[0].name)">
  files: {_data/photo.png: any bytes}
  after: "- see: photo.png"
reference.md#type:
  page: *form
  after: "- {expect: City, value: Lis}"
reference.md#press:
  page: <p id="keys">Heard</p><script>onkeydown = (event) => keys.append(" ", event.code)</script>
  after: "- see: Heard Enter ControlLeft KeyK"

reference.md#see:
  page: &list <h1>Welcome back</h1><ul><li>Milk<li>Bread<li>Tea</ul><button disabled>Save</button>
reference.md#not_see:
  page: *list
reference.md#expect:
  page: *list
reference.md#see_url:
  before: "- open: /orders/17"
reference.md#see_title:
  page: <title>Your orders - Shop</title>
reference.md#read:
  page: <p data-testid="order">Order 17 is on its way</p><h2>17</h2>
  after: "- see: {heading: '${number}'}"
reference.md#see_sorted:
  page: <table><tr><th>Price<tr><td>$1,200.00<tr><td>$95.50</table>
reference.md#see_table:
  page: <table><tr><th>Book<th>State<tr><td>Emma<td>Due<tr><td>Persuasion<td>Renewed</table>

reference.md#wait_popup:
  page: <a href="/help" target="_blank">Help</a>
  after: "- see_url: /help"
reference.md#new_tab:
  after: "- see_url: /tasks\n- select_tab: main\n- see_url: /"
reference.md#select_tab:
  before: &second-tab "- {new_tab: help, url: /help}"
  after: "- see_url: /"
reference.md#close_tab:
  before: *second-tab
  after: "- see_url: /"
reference.md#list_tabs:
  before: "- {new_tab: second, url: /tasks}\n- select_tab: main"
  reports: "main (current): http"

reference.md#see_accessible:
  page: <title>Shop</title><main><h1>Desk lamp</h1></main>
reference.md#see_layout:
  page: |
    <h1>Desk lamp</h1><button style="width: 160px">Buy now</button>

reference.md#request:
  after: "- open: /tasks/${task}\n- see_url: /tasks/7"
reference.md#mock:
  page: <button onclick="fetch('/api/prices/lamp').then((it) => it.json()).then((it) => this.after(' ', it.price))">Price</button>
  after: "- click: Price\n- see: 12"
reference.md#see_request:
  page: |
    <button onclick="fetch('/api/tasks', {method: 'POST', body: JSON.stringify({title: 'Buy milk'})})">Add</button>
  before: "- click: Add"

reference.md#run:
  files: {seed.py: "import sys; print(sys.argv[2].rstrip('/') + '/orders/17')"}
  after: "- open: ${order}\n- see_url: /orders/17"
reference.md#use:
  files: {_flows/sign-in.yaml: "inputs: {user: }\nsteps:\n  - open: /users/${user}"}
  after: "- see_url: /users/ada"
reference.md#evidence:
  reports: screenshot
reference.md#wait: {}
reference.md#clock:
  page: <button onclick="this.after(' ', new Date().toISOString())">Time</button>
  after: "- click: Time\n- see: {matches: '2031-03-04T09:0[5-9]'}"

targets.md#places:
  page: <button>+</button> <input placeholder="Type a message"> <button>→</button>

targets.md#mappings-and-areas:
  page: |
    <ul onclick="event.target.closest('li').remove()">
      <li>Buy bread <button>Delete</button>
      <li>Buy milk <button>Delete</button>
    </ul>
  after: "- not_see: Buy milk\n- see: Buy bread"
targets.md#fields:
  page: <label>Phone <input onblur="value = value.replace(/(...)(...)/, '($1) $2-')"></label>

guarantees.md#where-pages-may-go:
  files: {_data/staging: letmein-17, _data/preview: preview-17}
  settings: "secrets: {staging: {file: _data/staging}, preview: {file: _data/preview}}"
  after: "- open: /private\n- see: ada:letmein-17 with preview-17"

reference.md#person:
  settings: "people: [ada, bob]\n"
  before: "- person: ada\n- open: /?first"
  page: <script>if (location.search) localStorage.clear(); document.write("Visit ", localStorage.visits = +(localStorage.visits ?? 0) + 1)</script>
  after: "- see: Visit 1\n- person: ada\n- see: Visit 2"
reference.md#open_mail:
  files:
    send.py: |
      import smtplib, sys
      mail = f"Subject: Confirm your address\nContent-Type: text/html\n\n<a href={sys.argv[2]}/done>Confirm</a>"
      smtplib.SMTP("127.0.0.1", int(sys.argv[1])).sendmail("app@example.test", "ada@example.test", mail)
  before: "- run: python3 send.py ${mail_port} ${base_url}"
  after: "- see_url: /done"
reference.md#one_time_code:
  page: <label>Code <input></label>
  after: "- {expect: Code, value: {matches: '^\\d{6}$'}}"
