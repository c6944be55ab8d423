name: Force a build, read its log and rebuild it
steps:
  - open: /
  - see: Welcome to buildbot
  - click: Builds
  - click: Builders
  - click: unit-tests
  - click: force
  - fill:
      reason: Check the cart
      Branch: cart-fix
  - click: Start build
  - see: build successful
    timeout: 20s
  - click: test
  - see: program finished with exit code 0
  - click: Build Properties
  - see_table:
      - {Name: branch, Value: '"cart-fix"'}
      - {Name: reason, Value: '"Check the cart"', Source: Force Build Form}
  - click: Rebuild
  - see: [unit-tests/2, build successful]
    timeout: 20s
  - click: Home
  - see: [2 recent builds, unit-tests/1, unit-tests/2]
