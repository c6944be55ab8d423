name: Release a version, after a wrong number is refused
steps:
  - open: /
  - see: Welcome to buildbot
  - click: Builds
  - click: Builders
  - click: deploy
  - see: Ships a version
  - click: Release
  - check: Announce it
  - fill: {Version: latest}
  - select: production
    from: Target
  - click: Start build
  - see: does not match pattern
  - fill: {Version: "2.4"}
  - click: Start build
  - see: build successful
    timeout: 20s
  - see: Shipped 2.4 to production
  - click: Build Properties
  - see_table:
      - {Name: announce, Value: "true"}
      - {Name: target, Value: '"production"'}
      - {Name: version, Value: '"2.4"'}
