- name: today follows the clock, in the run's time zone and language
  settings: {timezone: Pacific/Auckland, locale: de-DE}
  page: |
    <button onclick="said.textContent = 'Heute ' + new Date().toLocaleDateString(undefined, {dateStyle: 'full'})">Show</button>
    <p id=said></p>
  steps: |
    - clock: 2031-03-04T20:00Z
    - click: Show
    - see: [Heute Mittwoch, "Heute ${today|full}"]
    - clock: {advance: 1d}
    - click: Show
    - see: ${today|d. MMMM yyyy}
  twins:
    - steps: "- clock: 2031-03-04T20:00Z\n- click: Show\n- see: ${today-1d|d. MMMM yyyy}"
      fails: unmet
      says: 4. März 2031
