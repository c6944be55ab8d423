# Whole files and commands from the pages, in the order in which a reader would use them. Each walk has an empty folder.
# `save`, `type` and `shows` name a block, as pages.find reads it. The verbs are the do_ methods in terminal.py.

not run:
  scripts/test: it runs these tests
  pip install '.[judge]': it needs a package index
  pip install '.[mcp]': it needs a package index
  benchmarks/measure.py: it needs npm's registry and a quiet machine, for many minutes
  pytest tests/judge -k real_model: it needs a real vision model

# A command with these words gets Ctrl-C once it has printed those.
until stopped:
  fixtures/server.py: Ctrl-C stops it
  --watch: Watching for saved files
  " studio": Ctrl-C here stops the studio
  " view": Ctrl-C here stops the studio
  " record ": Recording.
  " profile open ": is open

walks:
  the README, and every example scenario:
    - copy: {scenarios: scenarios, fixtures: fixtures}
    - have: an installed clone
    - {save: "README.md name: Ada", to: scenarios/delete.yaml}
    - {save: "tutorial.md name: A task", to: scenarios/deleted.yaml}
    - {save: scenarios.md#flows, to: scenarios/_flows/from-the-docs.yaml}
    - write:
        scenarios/uses-the-flow.yaml: |
          steps:
            - {use: _flows/from-the-docs.yaml, with: {password: "${secrets.password}"}}
            - see: Welcome, Ada
    - type: README.md scripts/run
    - says: ["✓ passed  Ada deletes a task  (scenarios/delete.yaml, ", scenarios/navigation.json, layout/design.yaml]

  the tutorial:
    - copy: &demo
        fixtures: fixtures
        scenarios/_data: scenarios/_data
        scenarios/fast-browser.yaml: scenarios/fast-browser.yaml
        scenarios/sign-in.yaml: scenarios/sign-in.yaml
    - have: an installed clone
    - type: tutorial.md studio scenarios
    - says: ["Open http://127.0.0.1"]
    # tests/studio/pictures.py does what the tutorial does in the studio, and gets this file.
    - {save: "tutorial.md name: A visitor", to: scenarios/my-first.yaml}
    - run: fast-browser-scenario scenarios/my-first.yaml
    - type: tutorial.md my-tests
    - type: studio.md fast-browser-scenario studio

  the guide:
    - copy: *demo
    - copy: {scenarios/_flows: scenarios/_flows}
    - {save: sign-in-once.md, to: scenarios/signed-in.yaml}
    - {save: spreadsheet.md, to: scenarios/rows.yaml}
    - type: run-in-ci.md
    - holds: {report.html: signed-in.yaml, results.xml: "row=2"}
    - {save: in-firefox.md, to: scenarios/both.yaml}
    - {run: fast-browser-scenario scenarios/both.yaml --browser chromium}
    - {save: how-it-looks.md, to: scenarios/looks.yaml}
    - {run: fast-browser-scenario scenarios/looks.yaml, exits: 4}
    - {run: fast-browser-scenario approve}
    - {run: fast-browser-scenario scenarios/looks.yaml}

  an agent's settings:
    - copy: *demo
    - {save: with-an-agent.md mcpServers, to: .mcp.json}
    - write:
        agent.py: |
          import asyncio, json, os
          from mcp import Client, StdioServerParameters, stdio_client
          async def main():
              (server,) = json.load(open(".mcp.json"))["mcpServers"].values()
              async with Client(stdio_client(StdioServerParameters(**server, env=dict(os.environ)))) as client:
                  print((await client.call_tool("check", {})).content[0].text)
          asyncio.run(main())
    - run: python agent.py
    - says: ["Checked 1 file: no problems"]

  the guide's journeys:
    - copy: {tests/journeys/club.py: club.py}
    - save: staging.md environments
      to: scenarios/fast-browser.yaml
      before: "server: {command: 'python3 ../club.py ${port} ${mail_port}', per: scenario}\n"
    # There is no such site, so the environment keeps the project's server.
    - {edit: scenarios/fast-browser.yaml, old: "    base_url: https://staging.example.com\n", new: ""}
    - write:
        scenarios/_flows/sign-in.yaml: |
          inputs: {user: }
          steps: [{open: /login}, {fill: {Name: "${user}"}}, {click: Sign in}, {see: "You are ${user}"}]
        scenarios/user.yaml: "steps: [{use: _flows/sign-in.yaml, with: {user: Tester}}, {see: 'You are ${user}'}]"
    - {save: two-people.md, to: scenarios/people.yaml}
    - {save: open-a-mail.md, to: scenarios/mail.yaml}
    - {save: second-factor.md, to: scenarios/code.yaml}
    - {save: "can-it-fail.md steps:", to: scenarios/add.yaml}
    - type: staging.md --env
    - says: [5 passed, (environment staging)]
    - type: can-it-fail.md prove
    - shows: can-it-fail.md Hint

  a site that is already running:
    - copy: {fixtures: fixtures}
    - have: port 8000
    - {type: authoring.md fixtures/server.py, leave_running: true}
    - cd: empty
    - type: authoring.md --base-url
    - says: [1 passed]

  recording:
    - copy: *demo
    - have: a screen
    - type: authoring.md#record
    - holds: {scenarios/recorded.yaml: "- open: /"}

  importing:
    - copy: *demo
    - copy: {tests/authoring/recordings/daybook.json: checkout.json, tests/authoring/recordings/daybook.side: shop.side}
    - {run: rm scenarios/sign-in.yaml}
    - type: authoring.md#import
    - holds: {scenarios/daybook-in-chrome.yaml: "open: /login", scenarios/sign-in.yaml: "open: /login"}

  a Django server:
    - have: a Django project
    - {edit: shop/settings.py, old: "BASE_DIR /", new: "__import__('os').environ['DATABASE_FILE'] or"}
    - write: {fast-browser.yaml: ""}
    - {save: "scenarios.md#the-server manage.py", to: admin.yaml}
    - run: fast-browser-scenario admin.yaml

  a profile:
    - copy: *demo
    - copy: {scenarios/_flows: scenarios/_flows}
    - have: a screen
    - type: scenarios.md profile open
    - says: [work  chromium  last used]
    # The first scenario stands in for the person who signs in.
    - write: {scenarios/by-hand.yaml: "profile: work\nsteps: [{use: _flows/sign-in.yaml}]"}
    - {save: "scenarios.md profile: work", to: scenarios/later.yaml}
    - run: fast-browser-scenario scenarios/by-hand.yaml scenarios/later.yaml --workers 1

  reports, watching and shards:
    - write: &small
        scenarios/fast-browser.yaml: "server: {static: _site}"
        scenarios/_site/index.html: <title>Your orders</title>Welcome
        scenarios/home.yaml: |
          tags: [smoke]
          matrix: {viewport: [phone, desktop]}
          steps: [{open: /}, {see_title: Your orders}]
    - type: command-line.md junit.xml
    - holds: {report.html: home.yaml, junit.xml: <testcase}
    - type: read-a-report.md
    - holds: {report.html: Step by step}
    - type: command-line.md#watching
    - says: [2 passed]
    - run: rm report.html
    - type: ci.md#several-machines
    - says: [2 passed]
    - holds: {report.html: home.yaml}

  Python and pytest:
    - write: *small
    - {save: python.md import, to: suite.py}
    - run: python suite.py
    - holds: {report.html: home.yaml}
    - have: the pytest plugin
    - type: python.md pytest --fast-browser
    - says: ["1 passed, 1 deselected"]
    - {save: python.md fast_browser_paths, to: pyproject.toml}
    - run: pytest
    - says: [2 passed]

  a baseline and a contract:
    - copy: &shop {scenarios/layout/_site: _site, scenarios/layout/_design/shop.png: _design/shop.png}
    - write: &static {fast-browser.yaml: "server: {static: _site}"}
    - {save: "visual.md#captures steps:", to: shop.yaml}
    - type: visual.md#captures approve
    - {edit: _site/style.css, old: "width: 160px", new: "width: 184px"}
    - {save: "visual.md#change-contracts requested:", to: _changes/wider-button.yaml}
    - type: visual.md --change
    - says: [1 passed]

  a design, and a capture with a mask:
    - copy: *shop
    - write: *static
    - {save: "visual.md regions:", to: _design/shop.yaml}
    - {save: "visual.md#design-references steps:", to: design.yaml}
    - type: visual.md --reference
    - edit: _site/index.html
      old: </main>
      new: <p data-testid="clock"><script>document.write(Date.now())</script></p></main>
    - {save: reference.md#capture, to: masked.yaml, before: "steps:\n- open: /\n"}
    - {run: fast-browser-scenario masked.yaml, exits: 4}
    - run: fast-browser-scenario approve && fast-browser-scenario masked.yaml

  a vision model:
    - copy: *demo
    - have: a model
    - {save: looks.md#looks_like, to: scenarios/looks.yaml}
    - run: fast-browser-scenario scenarios/looks.yaml
    - asked: my-vision-model
    - type: looks.md#judge-a-finished-run
    - {asked: large, with_key: true}
    - type: looks.md --calibrate
    - asked: my-vision-model
    - says: [Together]

  a step's class:
    - write: *small
    - save: architecture.md @step
      to: with_the_step.py
      before: "from fast_browser_scenario.steps.seeing import *\n"
      after: |
        from fast_browser_scenario.cli.main import main
        from fast_browser_scenario.steps import STEPS
        assert "__main__" in {kind.__module__ for kind in STEPS.values()}
        main()
    - run: python with_the_step.py scenarios --grep phone
    - says: [1 passed]
