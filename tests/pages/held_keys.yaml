- name: keys are down during a click, and up again after it
  page: |
    <button onclick="said.append(['shift', 'ctrl', 'alt'].filter((key) => event[key + 'Key']).join('+') || 'bare', '; ')">Pick</button>
    <p id=said></p>
  steps: |
    - click: Pick
      hold: shift
    - click: Pick
    - click: Nothing like it
      hold: Shift
      optional: true
      timeout: 300ms
    - click: Pick
      hold: [Ctrl, Alt]
    - see: shift; bare; ctrl+alt;
  twins:
    - {steps: "- click: Pick\n- see: shift", fails: unmet}

- name: a drag by a distance ends just that far away, with a key held
  page: |
    <div style="margin:150px;width:90px;padding:20px;user-select:none" id=note>Sticky note</div><p id=said></p>
    <script>
      let from;
      note.onpointerdown = (event) => (from = event);
      onpointerup = (event) => (said.textContent = `${event.altKey ? "Copied" : "Moved"} ${Math.round(event.x - from.x)} and ${Math.round(event.y - from.y)}`);
    </script>
  steps: |
    - drag: Sticky note
      by: {x: 120, y: -40}
      hold: Alt
    - see: Copied 120 and -40
    - drag: Sticky note
      by: {y: 3}
    - see: Moved 0 and 3
  twins:
    - {steps: "- drag: Sticky note\n  by: {x: 119}\n- see: Moved 120 and 0", fails: unmet}
