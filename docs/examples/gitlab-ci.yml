# Runs scenarios/ on three machines and joins the results. Save it as .gitlab-ci.yml.
stages: [test, report]

default:
  image: python:3.12-bookworm
  before_script:
    - pip install . # In your project: whatever installs fast-browser-scenario and your app.

scenarios:
  stage: test
  parallel: 3
  script:
    - playwright install --with-deps --only-shell chromium
    - >-
      fast-browser-scenario scenarios
      --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL"
      --output shards --report "shards/shard-$CI_NODE_INDEX.json"
  artifacts:
    when: always
    paths: [shards]
    expire_in: 3 days

report:
  stage: report
  when: always
  script:
    - fast-browser-scenario merge shards/shard-*.json --report reports/report.html --report reports/junit.xml
  artifacts:
    when: always
    paths: [reports]
    reports:
      junit: reports/junit.xml
