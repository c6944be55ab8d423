"""The reference's example of every step, in as few scenarios as may be, since a context is slow to open in Firefox."""

import textwrap

from fast_browser_scenario.steps import STEPS
from tests.docs.fragments import FRAGMENTS, HEAD, scenario
from tests.docs.pages import find

EXAMPLES = {verb: needs for verb in STEPS if (needs := FRAGMENTS.get(f"reference.md#{verb}")) is not None}
# These leave a tab with a name that another example uses, or change what the pages after them get.
ALONE = {"select_tab", "close_tab", "wait_popup", "list_tabs", "clock"}


class Pages:
    """For a `Site`: every address shows the page of the example that was asked for last."""

    def __init__(self):
        self._page = ""

    def get(self, path, _default):
        if path.startswith("/example/"):
            self._page = EXAMPLES[path.rpartition("/")[2]].get("page", "<p>A page</p>")
        return self._answer

    def _answer(self, request):
        request.rfile.read(int(request.headers["Content-Length"] or 0))
        return (201, {}, '{"id": 7}') if request.command == "POST" else (200, {}, HEAD + self._page)


def files():
    """For one worker, since the scenarios share the site."""
    written = {"together.yaml": "steps:\n"}
    for verb, needs in EXAMPLES.items():
        steps = textwrap.dedent(scenario(find(f"reference.md#{verb}").text, needs).removeprefix("steps:\n"))
        steps = f"- request: GET /example/{verb}\n{steps}"
        if verb in ALONE or "settings" in needs:
            written[f"{verb}.yaml"] = f"{needs.get('settings', '')}\nsteps:\n{steps}"
        else:
            written["together.yaml"] += steps
        written |= needs.get("files", {})
    return written
