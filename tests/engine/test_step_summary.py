from tests.cli.project import project
from tests.support import cli, write

SCENARIO = """
secrets: {key: {env: SHOP_KEY}}
vars:
  link: /?token=abc123#part
  word: Welcome
  spaced: two words
  name: Ada Lovelace
  wrapped: "in ${env.SHOP_REGION}"
  pin: "4711"
steps:
  - open: ${link}
  - open: /?q=${spaced}
  - see: ${word}
  - not_see: ${name}
  - not_see: ${wrapped}
  - not_see: ${pin}
  - use: _check.yaml
    with: {shown: "${word}!", hidden: "${secrets.key}"}
  - fill: {Name: "${name}"}
"""


def test_a_step_shows_the_values_that_a_report_may_hold(tmp_path):
    flow = "inputs: {shown: , hidden: }\nsteps:\n  - not_see: ['x ${shown}', '${hidden}']\n"
    project(tmp_path, {"a.yaml": SCENARIO, "_check.yaml": flow})
    write(tmp_path, {"_site/index.html": "<h1>Welcome</h1><input aria-label=Name>"})
    outcome = cli("a.yaml", "--format=json", cwd=tmp_path, env={"SHOP_KEY": "s3cret-key", "SHOP_REGION": "Norway"})
    assert [step["summary"] for step in outcome.runs["a"]["steps"]] == [
        "open /?•••",
        "open /?•••",
        "see Welcome",
        "not_see ${name}",
        "not_see ${wrapped}",
        "not_see ${pin}",
        "not_see x Welcome!, ${hidden}",
        "fill Name",
    ]
    assert outcome.code == 0
