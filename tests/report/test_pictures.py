import json

from PIL import Image

from tests.cli.project import project
from tests.support import cli

PAGE = """<!doctype html><title>Door</title><body style="margin: 0; background: white">
<p style="margin: 0; font-size: 80px; color: red">open-sesame</p>
<button onclick="document.body.style.background = 'lime'; this.remove()">Enter</button>"""
SCENARIO = """secrets: {word: {file: _word.txt}}
steps:
  - open: /
  - click: Enter
  - not_see: Enter
  - see: Welcome
    timeout: 100ms
  - see: Never reached
"""


def test_each_step_has_a_picture_with_secrets_covered(tmp_path):
    project(tmp_path, {"_site/index.html": PAGE, "_word.txt": "open-sesame", "door.yaml": SCENARIO})
    assert cli("door.yaml", "--pictures", "--report=out.json", "--report=out.html", cwd=tmp_path).code == 1
    *reached, skipped = json.loads((tmp_path / "out.json").read_text())["scenarios"][0]["steps"]
    assert skipped.get("picture") is None
    images = [Image.open(tmp_path / step["picture"]["path"]).convert("RGB") for step in reached]
    assert [image.getpixel((900, 500))[0] < 50 for image in images] == [False, False, True, True]
    assert [box["label"] for box in reached[1]["picture"]["outlines"]] == ['button "Enter"']
    for image in images:
        assert not any(r > 220 and g < 40 and b < 40 for _, (r, g, b) in image.getcolors(1 << 24))
    assert (tmp_path / "out.html").read_text().count('alt="Step ') == 4
