"""The recordings in recordings/ were written for these tests, in the forms that the two recorders use."""

import json
import textwrap
from pathlib import Path

import pytest

from fast_browser_scenario.authoring.importing.recordings import convert, file_names
from fast_browser_scenario.core.diagnostics import InvalidInput
from fast_browser_scenario.spec.planner import plan_unsaved
from tests.authoring.demo import PASSWORD, demo_project
from tests.support import cli, write

RECORDINGS = Path(__file__).with_name("recordings")
SITE = "https://shop.example.test"


def chrome(*steps):
    return {"title": "T", "steps": [{"type": "navigate", "url": f"{SITE}/"}, *steps]}


def selenium(*rows):
    commands = [
        dict(zip(("command", "target", "value"), row.split(" | "), strict=False)) for row in ("open | /", *rows)
    ]
    return {"url": SITE, "tests": [{"name": "T", "commands": commands}]}


def click(*selectors, **more):
    return {"type": "click", "selectors": list(selectors), **more}


@pytest.fixture
def imported(tmp_path):
    """The one scenario that a recording becomes. It has to pass --check."""

    def scenario(recording):
        (tmp_path / "recording").write_text(json.dumps(recording))
        (conversion,) = convert(tmp_path / "recording", {})
        conversion.draft.settings["base_url"] = SITE
        text = conversion.draft.yaml()
        assert plan_unsaved(tmp_path / "a.yaml", text).diagnostics == []
        return text

    return scenario


def test_recordings_of_the_demo_site_pass_and_a_wrong_one_fails(tmp_path):
    demo_project(tmp_path)
    wrong = (RECORDINGS / "daybook.side").read_text().replace("Your colour is Teal.", "Your colour is")
    write(tmp_path, {"wrong.side": wrong})
    outputs = [
        cli("import", RECORDINGS / name, "--to", "out", cwd=tmp_path) for name in ("daybook.json", "daybook.side")
    ]
    cli("import", "wrong.side", "--to", "_wrong", cwd=tmp_path)
    with (tmp_path / "_wrong" / "help.yaml").open("a") as file:
        file.write("timeouts: {step: 3s}\n")

    assert [outcome.code for outcome in outputs] == [0, 0]
    assert "export PASSWORD=" in outputs[0].stdout
    for file in (tmp_path / "out").iterdir():
        assert "sesame" not in file.read_text()
    assert "css" not in (tmp_path / "out" / "daybook-in-chrome.yaml").read_text().partition("see_url")[0]
    outcome = cli("out", "_wrong/help.yaml", "--format", "json", cwd=tmp_path, env={"PASSWORD": PASSWORD})
    assert {name: run["status"] for name, run in outcome.runs.items()} == {
        "out/daybook-in-chrome": "passed",
        "out/help": "passed",
        "out/sign-in": "passed",
        "out/tasks": "passed",
        "_wrong/help": "failed",
    }, outcome.stdout


@pytest.mark.parametrize(
    ("recording", "steps"),
    [
        (chrome(click(["aria/Save", 'aria/[role="generic"]'], "#a")), "- click: Save"),
        (
            chrome(click(['aria/[role="dialog"]', 'aria/OK[role="button"]'])),
            "- click: {button: OK}\n  in: {role: dialog}",
        ),
        (chrome(click("xpath///b", "#a", "text/Buy")), "- click: Buy"),
        (chrome(click("#a", "text/Buy the whole")), '- click: {first_of: [Buy the whole, {css: "#a"}]}'),
        (chrome(click(["my-card", "pierce/b"])), "- click: {css: b, in: {css: my-card}}"),
        (chrome(click("[data-testid='buy']", button="secondary")), "- right_click: {test_id: buy}"),
        (
            chrome(click("aria/Go", assertedEvents=[{"type": "navigation", "url": f"{SITE}/orders/17?token=x"}])),
            "- click: Go\n- see_url: /orders/*",
        ),
        (
            chrome(*({"type": way, "key": key} for way in ("keyDown", "keyUp") for key in ("Control", "k"))),
            "- press: Ctrl+k",
        ),
        (chrome({"type": "waitForElement", "selectors": [".busy"], "visible": False}), "- not_see: {css: .busy}"),
        (
            chrome(
                *(
                    each
                    for key in ("Shift", "Control")
                    for each in ({"type": "keyDown", "key": key}, click("aria/Row"))
                ),
                *({"type": "keyUp", "key": key} for key in ("Shift", "Control")),
                click("aria/Row"),
            ),
            "- click: Row\n  hold: Shift\n- click: Row\n  hold: [Ctrl, Shift]\n- click: Row",
        ),
        (chrome({"type": "scroll", "y": 300}), "- scroll: top\n- scroll: {by: 300}"),
        (selenium("click | css=b", "click | css=b", "doubleClick | css=b"), "- double_click: {css: b, nth: 1}"),
        (selenium("mouseDown | id=a", "mouseUp | id=a", "click | id=a"), '- click: {css: "#a"}'),
        (selenium("type | id=a.b | x\\ny"), """- fill: {css: '[id="a.b"]'}\n  with: "x\\ny\""""),
        (
            selenium("store | a | v", "store | b | v", "sendKeys | id=q | ${v}${KEY_CTRL}a"),
            '- type: ${v_2}\n  into: {css: "#q"}\n- press: Ctrl+a\n  into: {css: "#q"}',
        ),
        (
            selenium("chooseCancelOnNextConfirmation", "click | id=a", "assertConfirmation | Sure"),
            '- click: {css: "#a"}\n  dialog: {dismiss: true, see: Sure}',
        ),
        (
            selenium("click | id=a", "webdriverAnswerOnVisiblePrompt | Ada"),
            '- click: {css: "#a"}\n  dialog: {accept: Ada}',
        ),
        (selenium("//click | id=a", "pause | 1500"), "# Switched off in the recording: //click | id=a\n- wait: 1.5s"),
    ],
)
def test_a_recorded_step_becomes(imported, recording, steps):
    text = imported(recording)
    assert "skip:" not in text
    assert textwrap.dedent(text.partition("- open: /\n")[2]) == steps + "\n"


@pytest.mark.parametrize(
    ("recording", "comment"),
    [
        (chrome({"type": "waitForExpression", "expression": "ready()"}), "ready()"),
        (chrome({"type": "teleport"}), "teleport"),
        (chrome({"type": "keyDown", "key": "MediaPlay"}), "MediaPlay"),
        (chrome({"type": "change", "selectors": ["#f"], "value": "C:\\fakepath\\cv.pdf"}), "cv.pdf"),
        (chrome({"type": "waitForElement", "selectors": ["li"], "operator": "<=", "count": 3}), "<="),
        (chrome({"type": "navigate", "url": "http://[bad"}), "[bad"),
        (selenium("if | ${a}", "click | id=inside", "end"), "click | id=inside"),
        (selenium("executeScript | 1\n- run: rm | v", "type | id=a | ${v}"), "# - run: rm"),
        (selenium("run | T"), "run | T"),
        (selenium("selectWindow | handle=${unknown}"), "selectWindow"),
    ],
)
def test_a_step_with_no_counterpart_stays_as_a_comment_and_skips_the_scenario(imported, recording, comment):
    settings, _, steps = imported(recording).partition("  - open: /\n")
    assert "\nskip: " in settings
    assert comment in steps
    assert all(line.startswith("  #") for line in steps.splitlines())


@pytest.mark.parametrize(
    "recording",
    [
        chrome({"type": "change", "selectors": ["#userPwd"], "value": "hunter2"}, click("#userPwd", "text/hunter2")),
        chrome({"type": "navigate", "url": "https://ada:hunter2@shop.example.test/"}),
        chrome({"type": "navigate", "url": "https://ada:hunter2@other.example.test/"}),
        chrome({"type": "waitForElement", "selectors": ["aria/Password"], "properties": {"value": "hunter2"}}),
        selenium("sendKeys | name=pass | hunter2${KEY_ENTER}", "runScript | login('hunter2')"),
        selenium("store | hunter2 | x", "type | css=[type=password] | ${x}"),
        selenium("times | 2", "type | id=password | hunter2", "end"),
        selenium("//type | id=password | hunter2"),
    ],
)
def test_a_password_is_never_written(imported, recording):
    assert "hunter2" not in imported(recording)


PAYMENTS = "https://pay.other.test/card/?session=9"


@pytest.mark.parametrize(
    ("steps", "is_frame"),
    [
        ([click("aria/Checkout"), click("aria/Pay", target=PAYMENTS)], True),
        ([click('aria/Checkout[role="link"]'), click("aria/Pay", target=PAYMENTS)], False),
        ([click("nav > a.pay"), click("aria/Pay", target=PAYMENTS)], False),
        ([click("aria/Pay", target=PAYMENTS), {"type": "close", "target": PAYMENTS}], False),
        ([click("aria/Pay", target="https://pay.example.test/")], False),
    ],
)
def test_another_sites_frame_is_told_from_a_popup(imported, steps, is_frame):
    text = imported(chrome(*steps))
    assert ("\n  - wait_popup" not in text, 'iframe[src^=\\"https://pay.other.test/card\\"]' in text) == (is_frame,) * 2


def test_a_touch_device_and_counted_frames_are_remarked_on(imported):
    phone = {"type": "setViewport", "width": 375, "height": 667, "isMobile": True, "hasTouch": True}
    text = imported(chrome(phone, click("aria/Pay", frame=[1]), click("aria/Done", frame=[1])))
    assert ("viewport: phone\n" in text, "of 375x667" in text, text.count("Chrome counts frames")) == (True, True, 1)


def test_different_passwords_in_one_project_get_different_variables(tmp_path):
    tests = [selenium(f"type | id=password | {word}")["tests"][0] for word in ("right", "wrong", "right")]
    conversions = convert(write(tmp_path, {"a.side": json.dumps({"url": SITE, "tests": tests})}) / "a.side", {})
    assert [[*each.draft.secrets.values()] for each in conversions] == [["PASSWORD"], ["PASSWORD_2"], ["PASSWORD"]]


def test_a_field_in_a_password_form_is_not_taken_for_a_password(imported):
    assert "with: ada" in imported(selenium("type | css=#password-reset input.email | ada"))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not JSON"),
        (b"\x89PNG\xff", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b'{"steps": [{"open": "/"}]}', "neither a Chrome Recorder export nor a Selenium IDE project"),
        (b'{"title": "T", "steps": [{"type": "click", "selectors": 3}]}', "damaged at steps > 1 > selectors"),
        (b'{"tests": []}', "damaged at tests"),
        (json.dumps(chrome(*[click("b")] * 5000)).encode(), "more than 5,000 steps"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_recording_is_refused(tmp_path, content, message):
    with pytest.raises(InvalidInput, match=message):
        convert(write(tmp_path, {"file.json": content}) / "file.json", {})


def test_a_byte_order_mark_and_crlf_change_nothing(tmp_path):
    clean = RECORDINGS / "daybook.side"
    write(tmp_path, {"saved.side": b"\xef\xbb\xbf" + clean.read_bytes().replace(b"\n", b"\r\n")})
    first, second = ([each.draft.yaml() for each in convert(file, {})] for file in (clean, tmp_path / "saved.side"))
    assert first == second


def test_names_stay_in_the_folder_and_apart(tmp_path):
    tests = [{"name": name, "commands": []} for name in ("../up", "Up", "_flow", "fast-browser", "")]
    conversions = convert(write(tmp_path, {"a.side": json.dumps({"tests": tests})}) / "a.side", {})
    assert file_names(conversions) == ["up.yaml", "up-2.yaml", "flow.yaml", "fast-browser-2.yaml", "recording.yaml"]


def test_the_command_reports_what_it_left_out_and_overwrites_nothing(tmp_path):
    write(tmp_path, {"a.side": json.dumps(selenium("runScript | go()")), "notes.txt": "hello"})
    refused = cli("import", "notes.txt", "--to", "out", cwd=tmp_path)
    assert (refused.code, (tmp_path / "out").exists()) == (2, False)
    assert "notes.txt:1:1" in refused.stdout

    assert (
        "step 2 (runScript): a scenario runs no scripts" in cli("import", "a.side", "--to", "out", cwd=tmp_path).stdout
    )
    assert f"base_url: {SITE}\n" in (tmp_path / "out" / "t.yaml").read_text()
    write(tmp_path, {"out/t.yaml": "edited"})
    assert cli("import", "a.side", "--to", "out", cwd=tmp_path).code == 2
    assert (tmp_path / "out" / "t.yaml").read_text() == "edited"


@pytest.mark.parametrize(("milliseconds", "written"), [(15000, "    timeout: 15s\n"), (2000, "")])
def test_a_long_wait_for_a_window_is_kept(imported, milliseconds, written):
    recording = selenium("click | id=help")
    recording["tests"][0]["commands"][-1] |= {"opensWindow": True, "windowTimeout": milliseconds}
    assert imported(recording).endswith(f"  - wait_popup: popup\n{written}")
