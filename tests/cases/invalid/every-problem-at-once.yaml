nmae: x
viewport: huge
compose: a.yml
timeouts: {step: 5, scenario: 11m}
headless: maybe
secrets: {pw: hunter2}
matrix: {browser: [chromium, safari], theme: [Dark, drak]}
base_url: http://127.0.0.1:1
steps:
  - open: /
  - click Save
  - click: {buton: Save}
  - click: Save
    whithin: x
  - fill:
    Password: hunter2
  - fil: {Password: hunter2}
  - wait: 5
  - press: Entr
  - click: a
    see: b
  - in: x
  - select_tab: zip
  - see: ${secrets.pq}
  - expect: Save
  - see: {matches: '('}
  - click: {button: a, link: b}
  - read: x
  - fill: Email
  - use: _flows/nope.yaml
  - reload: 3
  - request: FETCH /x
  - see: {text: Hello, world}
  - click: [a]
  - upload: nope.txt
  - drag: a
    to: b
    nth: 2
  - see: “Saved”
  - goto: /x?token=abc
