- name: mocks answer in order, and one request satisfies one step
  page: |
    <button onclick="send()">Send</button><p id=out></p>
    <script>
      const send = () => fetch("/api/notes?draft=1", {method: "POST", body: JSON.stringify({id: 7, tags: ["a", "b"]})})
        .then(r => r.text()).catch(() => "offline").then(text => out.append(text + " "));
    </script>
  data: {reply.txt: from-file}
  settings: {vars: {id: 7}}
  steps: |
    - mock: POST /api/*
      file: _data/reply.txt
      status: 201
    - mock: POST /api/notes?draft=1
      fail: true
      times: 1
    - click: Send
    - see: offline
    - click: Send
    - see: offline from-file
    - see_request: POST /api/notes
      json: {id: "${id}", tags: [b]}
      status: 201
    - see_request: POST /api/notes
  twins:
    - {change: ["id: 7", "id: 8"], at: 7, fails: unmet, says: id has another value}
    - {steps: "- click: Send\n- see_request: POST /api/notes\n- see_request: POST /api/notes", fails: unmet, says: counted}
    - {steps: "- click: Send\n- see_request: GET /api/notes", fails: unmet, hides: draft}

- name: a request checks and keeps parts of the answer
  page: <p>Task 12</p>
  files: {tasks.json: '{"tasks": [{"id": 12, "done": false}]}'}
  steps: |
    - request: GET /FOLDER/tasks.json
      see_json: {tasks: [{done: false}]}
      save: {id: tasks.0.id}
    - see: Task ${id}
    - request: GET /nothing
      status: 404
  twins:
    - {steps: "- request: GET /nothing", fails: unmet, says: HTTP 404}
    - {steps: "- request: GET /FOLDER/tasks.json\n  see_json: {tasks: [{done: 0}]}", fails: unmet}
    - {steps: "- request: GET /FOLDER/tasks.json\n  save: {id: tasks.1.id}", fails: unmet, says: nothing at tasks.1.id}

- name: the page gets the scenario's time, place, language and theme
  settings: {timezone: Asia/Tokyo, locale: de-DE, theme: dark, viewport: phone, geolocation: {latitude: 59.9, longitude: 10.7}}
  page: |
    <p id=out></p><p id=where></p><p id=late></p>
    <button onclick="out.textContent = [new Date().toLocaleString().slice(0, 15), innerWidth,
      matchMedia('(prefers-color-scheme: dark)').matches].join(' '); setTimeout(() => late.append('Timed out'), 3600e3)">Now</button>
    <script>navigator.geolocation.getCurrentPosition(at => where.append("At " + at.coords.latitude))</script>
  steps: |
    - clock: 2031-03-04T09:00
    - click: Now
    - see: ["4.3.2031, 09:00 390 true", At 59.9]
    - clock: {advance: 59m}
    - not_see: Timed out
    - clock: {advance: 1m}
    - see: Timed out
  twins:
    - {change: ["3600e3", "7200e3"], fails: unmet}

- name: a command's output is kept, and its failure fails the step
  page: <p>a b; c</p>
  settings: {vars: {words: "a b; c"}}
  steps: |
    - run: printf %s ${words}
      as: said
    - see: ${said}
      exact: true
  twins:
    - {steps: "- run: sh -c 'echo no such table; exit 3'", fails: command_failed, says: no such table}
    - {steps: "- run: sleep 60", fails: timeout}

- name: a body that is a Blob, or belongs to a cloned request
  page: |
    <button onclick="fetch('api', {method: 'POST', body: new Blob([JSON.stringify({n: 1})])})">Blob</button>
    <button onclick="fetch(new Request('api', {method: 'POST', body: JSON.stringify({n: 2})}).clone())">Clone</button>
  steps: |
    - click: Blob
    - click: Clone
    - see_request: POST /FOLDER/api
      json: {n: 2}
    - see_request: POST /FOLDER/api
      json: {n: 1}
  twins:
    - {change: ["{n: 1}", "{n: 3}"], fails: unmet, says: n has another value}

- name: a mock excuses only the failures that it makes
  page: <button onclick="fetch('list.txt').then((answer) => this.after(` Got ${answer.status}`))">Load</button>
  settings: {fail_on: [failed_request, console_error]}
  steps: |
    - mock: GET /FOLDER/list.txt
      status: 500
      times: 1
    - click: Load
    - see: Got 500
  twins:
    - {steps: "- mock: GET /FOLDER/list.txt\n  status: 500\n  times: 1\n- click: Load\n- see: Got 500\n- click: Load\n  then: {not_see: Nothing}", fails: failed_request}
