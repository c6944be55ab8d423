name: Filter the builders, and change how they are listed
steps:
  - open: /
  - see: Welcome to buildbot
  - click: Builds
  - click: Builders
  - click: quick
    in: {row: lint}
  - see: [+quick, lint, unit-tests]
  - not_see: [deploy, soak-test]
  - fill: {Search for builders: unit}
  - not_see: lint
  - see: unit-tests
  - fill: {Search for builders: ""}
  - click: x
  - see: deploy
  - click: Settings
  - check: Show workers name
  - fill: {Number of builders to show per page: 2}
  - click: Builds
  - click: Builders
  - see_table:
      - {Builder Name: deploy, Workers: local-worker}
      - {Builder Name: lint, Workers: local-worker}
  - not_see: unit-tests
  - click: "2"
  - see: [soak-test, unit-tests]
  - not_see: deploy
