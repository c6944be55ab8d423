- name: a controlled input hears of a change only when it was not made through its own property
  page: |
    <label>Name <input id=n></label><label>Day <input id=d type=date></label><p id=out></p>
    <script>
      const state = {n: "", d: ""}, native = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");
      for (const field of [n, d]) {
        let known = "";
        Object.defineProperty(field, "value", {get: native.get, set(value) { native.set.call(field, known = value); }});
        field.oninput = () => {
          if (field.value !== known) state[field.id] = field.value;
          field.value = state[field.id];
          out.textContent = `${state.n} on ${state.d}`;
        };
      }
    </script>
  steps: |
    - fill: {Name: Zoë, Day: 2026-03-25}
    - see: Zoë on 2026-03-25
  twins:
    - {change: ["state[field.id] = field.value", ""], fails: unmet, at: 1, says: refuses this text}

- name: fields that commit on leaving, on key-up and on Enter
  page: |
    <label>Name <input onblur="a.textContent = 'Left ' + value"></label>
    <label>Town <input onkeyup="b.textContent = 'Keyed ' + value"></label>
    <label>Alarm <input onkeydown="if (event.key == 'Enter') c.textContent = 'Set ' + value" onblur="value = ''"></label>
    <p id=a></p><p id=b></p><p id=c></p>
  steps: |
    - fill: {Town: 東京, Name: Ada}
    - type: noon
      into: Alarm
    - press: Enter
    - see: [Left Ada, Keyed 東京, Set noon]
  twins:
    - {steps: "- fill: {Alarm: noon}", fails: unmet, says: use type and then press}

- name: a mask that works on each key
  page: |
    <label>Phone <input id=p></label>
    <script>
      p.onbeforeinput = (event) => {
        event.preventDefault();
        if (/^\d$/.test(event.data)) p.value += (p.value.length == 3 ? "-" : "") + event.data;
      };
    </script>
  steps: |
    - fill: {Phone: 5550142}
      verify: 555-0142
  twins:
    - {steps: "- fill: {Phone: 5550142}", fails: unmet, says: just as the screenshot shows it}

- name: dates and times written as the field shows them
  settings: {locale: en-GB}
  page: |
    <form oninput="out.textContent = `${d.value} at ${t.value}`">
    <label>Day <input id=d type=date></label><label>Time <input id=t type=time></label></form><p id=out></p>
  steps: |
    - fill: {Day: 4/3/2026, Time: "12:05 AM"}
    - see: 2026-03-04 at 00:05
  twins:
    - {steps: "- fill: {Day: 03/25/2026}", fails: unmet, says: like this}

- name: a date and a time that are drawn as a part for each number
  page: |
    <span id=c>Day</span>
    <div role=group aria-labelledby=c>
      <span id=m role=spinbutton contenteditable aria-label=month aria-labelledby="m c">mm</span>/<span
        id=d role=spinbutton contenteditable aria-label=day aria-labelledby="d c">dd</span>/<span
        id=y role=spinbutton contenteditable aria-label=year aria-labelledby="y c">yyyy</span>
    </div>
    <label for=h>Time</label><div><input id=h role=spinbutton size=2>:<input id=i role=spinbutton size=2></div>
    <button onclick="out.textContent = `Day ${d.innerText} month ${m.innerText} hour ${h.value} minute ${i.value}`">Book</button><p id=out></p>
    <script>
      for (const part of [m, d, y]) part.onkeydown = (event) => {
        event.preventDefault();
        const goal = part;
        goal.textContent = goal.textContent.replace(/\D/g, "") + event.key;
      };
    </script>
  steps: |
    - fill: {Day: 2026-03-04, Time: "14:30"}
    - click: Book
    - see: Day 04 month 03 hour 14 minute 30
  twins:
    - {change: ["goal = part", "goal = {m: d, d: m, y}[part.id]"], fails: unmet, at: 1, says: in the order}

- name: sliders, one of them hidden inside its thumb
  page: |
    <label id=c>Opacity</label>
    <div style="width: 16px; height: 16px; background: navy"><div style="position: absolute; clip-path: inset(50%); overflow: hidden">
      <input type=range aria-labelledby=c oninput="a.textContent = 'Opacity is ' + value"></div></div>
    <p>Volume</p><div id=v role=slider tabindex=0 aria-valuenow=0 style="width: 16px; height: 16px; background: navy"></div>
    <p id=a></p><p id=b></p>
    <script>
      v.onkeydown = ({key}) => requestAnimationFrame(() => {
        v.ariaValueNow = +v.ariaValueNow + ({ArrowRight: 2, ArrowLeft: -2, PageUp: 50, PageDown: -50}[key] ?? 0);
        b.textContent = "Volume is " + v.ariaValueNow;
      });
    </script>
  steps: |
    - fill: {Opacity: 40, Volume: 146}
    - see: [Opacity is 40, Volume is 146]
  twins:
    - {steps: "- fill: {Volume: 3}", fails: unmet, says: does not stop at this number}

- name: rich text is replaced, with its lines
  page: |
    <p>Notes</p><div id=e contenteditable oninput="out.textContent = 'Lines: ' + innerText.split(/\n+/).join(' and ')"><p>Old <b>words</b></p></div><p id=out></p>
  steps: |
    - fill: {Notes: "one\ntwo"}
    - see: "Lines: one and two"
    - not_see: Old
  twins:
    - {change: ["<div id=e", '<div onbeforeinput="return false"'], fails: unmet, at: 1}

- name: a code with a box for each character, the first of which also takes a whole one
  page: |
    <p>Code</p><div id=g><input autocomplete=one-time-code maxlength=4><input maxlength=1><input maxlength=1><input maxlength=1></div><p id=out></p>
    <script>
      g.oninput = ({target}) => {
        target.value = target.value[0];
        target.nextSibling?.focus();
        out.textContent = "Got " + [...g.children].map((box) => box.value).join("-");
      };
    </script>
  steps: |
    - fill: {Code: A7K2}
    - see: Got A-7-K-2
  twins:
    - {change: ["target.nextSibling?.focus();", ""], fails: unmet, at: 1}

- name: type adds to what a field holds, and press takes keys together
  page: |
    <label>Email <input type=email value=ada@example onkeydown="if (event.ctrlKey && event.key == 'Enter') out.textContent = 'Sent to ' + value"></label><p id=out></p>
  steps: |
    - type: .test
      into: Email
    - press: ctrl + enter
    - see: Sent to ada@example.test
  twins:
    - {change: ["<input", "<input disabled"], fails: not_actionable, at: 1, says: disabled}

- name: a switch that is drawn apart from its label
  page: |
    <label for=s>Alerts</label>
    <div style="display: inline-block" onclick="event.preventDefault(); s.checked = on = !on; out.textContent = 'Alerts are ' + on"><input
      id=s type=checkbox role=switch style="position: absolute; opacity: 0; width: 0; height: 0"><span
      style="display: inline-block; width: 40px; height: 20px; background: grey; cursor: pointer"></span></div>
    <p id=out></p><script>let on = false</script>
  steps: |
    - check: Alerts
    - check: Alerts
    - see: Alerts are true
    - uncheck: Alerts
    - see: Alerts are false
  twins:
    - {change: ["on = !on", "on"], fails: unmet, at: 1, says: did not become ticked}

- name: a caption leads to a hidden file input, and a button to the chooser
  data: {cv.txt: words}
  page: |
    <div><div>Photo</div><div role=button>Drop it here<input type=file hidden onchange="out.append('Photo ' + files[0].name)"></div></div>
    <button onclick="Object.assign(document.createElement('input'), {type: 'file', onchange() { out.append(' Letter ' + this.files[0].name) }}).click()">Attach</button>
    <p id=out></p>
  steps: |
    - upload: _data/cv.txt
      into: Photo
    - upload: _data/cv.txt
      into: Attach
    - see: Photo cv.txt Letter cv.txt
  twins:
    - {change: ["}).click()", "})"], fails: timeout, at: 2, says: opened no file chooser}
    - {change: ["file hidden", "file webkitdirectory hidden"], fails: not_actionable, at: 1, says: only a whole folder}

- name: a field that is drawn again is read again
  page: |
    <div id=form></div>
    <script>const draw = (kept) => (form.innerHTML = `<label>Name <input value="${kept}" onchange="setTimeout(draw, 0, value)"></label>`); draw("")</script>
  steps: |
    - fill: {Name: Ada}
  twins:
    - {change: ["draw, 0, value", "draw, 0, ''"], fails: unmet}

- name: a list is left after fill, and the page knows that a person chose
  page: |
    <label>Size <select onblur="out.append(navigator.userActivation.hasBeenActive ? 'Left by hand' : 'Left')"><option>S<option>M</select></label><p id=out></p>
  steps: |
    - fill: {Size: M}
    - see: Left by hand
  twins:
    - {change: ["onblur", "data-onblur"], fails: unmet}

- name: a tick that a quick answer takes back
  page: <label><input type=checkbox onchange="fetch('data:,saved').then((answer) => (checked = answer.ok))"> Notify me</label>
  steps: |
    - check: Notify me
  twins:
    - {change: ["answer.ok", "false"], fails: unmet}

- name: a finished task's box is used again for the next task
  page: |
    <label><input type=checkbox onchange="fetch('data:,').then(() => { checked = false; task.textContent = 'Bread' })"><span id=task>Milk</span></label>
  steps: |
    - check: Milk
    - see: Bread
  twins:
    - {change: ["task.textContent = 'Bread'", ""], fails: unmet, at: 1}
