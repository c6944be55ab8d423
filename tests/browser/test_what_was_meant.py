"""A report shows which element a step used, and which ones it could not choose between."""

import pytest
from PIL import Image

from tests.support import cli, write

PAGE = """<!doctype html><title>Account</title>
<form aria-label=Account onsubmit="return false"><label>Name <input oninput="hello.textContent = 'Greet ' + value"></label>
<label><input type=checkbox> News</label> <button>Sign In</button></form><button id=hello></button>
<p style="margin-top: 2000px"><button>Edit</button></p><p style="margin-top: 2000px"><button>Edit</button> <a href=#end>End</a></p>
"""  # noqa: E501
STEPS = """server: {static: _site}
steps:
  - open: /
  - fill: {Name: Hildegard}
  - check: News
  - click: Sign In
  - click: {css: "#hello"}
  - click: End
  - click: Edit
    timeout: 1s
"""
MAGENTA = (0xD6, 0x00, 0x6F)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("meant"), {"_site/index.html": PAGE, "a.yaml": STEPS})
    return folder, cli("--format", "json", "a.yaml", cwd=folder).runs["a"]


def test_each_action_says_what_it_used_but_not_what_was_typed(run):
    assert [step["acted_on"] for step in run[1]["steps"]] == [
        [],
        ['textbox "Name", in the form "Account"'],
        ['checkbox "News", in the form "Account"'],
        ['button "Sign In", in the form "Account"'],
        ['button "Greet •••"'],
        ['link "End"'],
        [],
    ]


def test_the_screenshot_numbers_candidates_as_the_message_does(run):
    folder, result = run
    shot = next(each for each in result["evidence"] if each["kind"] == "screenshot")
    scrolled_away, shown = shot["outlines"]
    assert (scrolled_away["number"], shown["number"]) == (1, 2)
    assert '2. button "Edit"' in result["failure"]["actual"]
    picture = Image.open(folder / shot["path"]).convert("RGB")
    assert picture.getpixel((shown["x"] - 1, shown["y"] + shown["height"] / 2)) == MAGENTA
