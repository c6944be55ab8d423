import signal
import sys
import textwrap
from pathlib import Path

import pytest

from tests.authoring.demo import PASSWORD, PATIENT, demo_project, django_project, steps_of
from tests.authoring.desk import recording
from tests.support import cli, write


def assert_steps(file, expected):
    assert textwrap.dedent(steps_of(file)) == textwrap.dedent(expected).lstrip("\n")


def test_a_journey_through_the_demo_site_reads_well_and_replays(tmp_path):
    demo_project(tmp_path)
    (tmp_path / "note.txt").write_text("attached")
    with recording(tmp_path) as desk:
        desk.click("text=Sign in")
        desk.fill("#email", "ada@example.tesx")
        desk.keys("BackSpace", "t", "Tab")
        desk.type(PASSWORD)
        desk.keys("Return")
        desk.see("Welcome, Ada")
        desk.check_text("h1")
        desk.click("tr:has-text('Water the plants') input")
        desk.click("tr:has-text('Call the library') >> text=Rename")
        desk.fill("#new-name", "")
        desk.keys("ctrl+a")
        desk.type("Pay ${rent} #2")
        desk.check_text("dialog h2")
        desk.click("text=Save")
        desk.see("Pay ${rent} #2")
        with desk.page.expect_event("dialog"):
            desk.click("tr:has-text('Buy milk') >> text=Delete")
        desk.answer_dialog()
        desk.see("1 left to do")
        desk.check_text(".lead")

        desk.click("text=Contact")
        desk.fill("#name", "Ada")
        desk.keys("Tab", "Down", "Tab")
        desk.type("Hello")
        desk.click("text=Phone")
        desk.click("text=Send me a copy")
        desk.written("Send me a copy")
        desk.choose_file("attachment", tmp_path / "note.txt")
        desk.click("main button")
        desk.see("Thank you")
        desk.check_text("td:has-text('note.txt')")

        desk.click("text=Help")
        main = desk.page
        with main.expect_popup() as popup:
            desk.click("text=Choose a colour")
        desk.switch_to(popup.value)
        desk.click("text=Plum")
        desk.switch_to(main)
        desk.see("Your colour is Plum")
        desk.click("text=Yes", frame="iframe")
        desk.check_text("#vote", frame="iframe")
        desk.press_bar("finish")
        code, output = desk.finish()

    assert code == 0
    assert "export PASSWORD=" in output
    assert PASSWORD not in output + desk.file.read_text()
    assert (tmp_path / "_data" / "note.txt").read_text() == "attached"
    assert_steps(
        desk.file,
        """
        - open: /
        - click: Sign in
        - fill:
            Email: ada@example.test
            Password: ${secrets.password}
        - press: Enter
        - see: Welcome, Ada
        - check: Done
          in: {row: Water the plants}
        - click: Rename
          in: {row: Call the library}
        - fill:
            New name: 'Pay $${rent} #2'
        - see: Rename this task
        - click: Save
        - click: Delete
          in: {row: Buy milk}
          dialog: accept
        - see: 1 left to do
        - click: Contact
        - fill:
            Your name: Ada
        - select: An idea
          from: Topic
        - fill:
            Message: Hello
        - check: Phone
        - check: Send me a copy
        - upload: _data/note.txt
          into: Attachment
        - click: Send
        - see: note.txt
        - click: Help
        - click: Choose a colour
        - wait_popup: colours
        - select_tab: colours
        - click: Plum
        - select_tab: main
        - click: Yes
          in: {frame: Feedback}
        - see: Glad to hear it.
          in: {frame: Feedback}
        """,
    )
    replay = cli("recorded.yaml", cwd=tmp_path, env={"PASSWORD": PASSWORD})
    assert replay.code == 0, replay.stdout


def test_each_kind_of_widget_gets_the_plainest_name_that_is_unique(tmp_path):
    pages = {"site/index.html": Path(__file__).with_name("widgets.html").read_text(), "site/second.html": "<p>Second"}
    write(tmp_path, {"fast-browser.yaml": f"server: {{static: site}}\n{PATIENT}", **pages})
    with recording(tmp_path) as desk:
        desk.point("text=Account")
        desk.click("text=Profile")
        desk.click(".card:has-text('Pro') button")
        desk.click("text=More >> nth=1")
        desk.click(".swatch")
        desk.click("svg")
        desk.click("#twice", times=2)
        desk.click("#twice", button=3)
        desk.fill("#a93817", "ada")
        desk.click("#city")
        desk.click("text=Lima")
        desk.click("text=Sound")
        desk.fill("#code", "hunter")
        desk.click("text=Reveal")
        desk.fill("#code", "")
        desk.keys("End")
        desk.type("2-more")
        with desk.page.expect_event("dialog"):
            desk.click("text=Erase")
        desk.answer_dialog("Escape")
        with desk.page.expect_file_chooser():
            desk.click("text=Attach")
        desk.choose_file("picker", write(tmp_path, {"cv.txt": "me"}) / "cv.txt")
        desk.see("cv.txt")
        desk.check_text("#a93817")
        desk.check_text("#log")
        desk.click("text=Onward")
        desk.see("Second")
        desk.painted()
        with desk.page.expect_navigation():
            desk.keys("F5")
        desk.painted()
        desk.keys("alt+Left")
        desk.see("Nickname")
        desk.keys("ctrl+l")
        desk.type(f"{desk.page.url}second.html?from=bar\n")
        desk.written("from=bar")
        code, output = desk.finish(signal.SIGINT)

    assert code == 130
    assert "Wrote recorded.yaml" in output
    assert "hunter" not in desk.file.read_text()
    assert_steps(
        desk.file,
        """
        - open: /
        - hover: Account
        - click: Profile
        - click: Buy
          in: Pro
        - click: {button: More, nth: 2}
        - click: {css: i.swatch}
        - click: Close
        - double_click: Old name
        - right_click: Old name
        - fill:
            Nickname: ada
        - select: Lima
          from: City
        - uncheck: Sound
        - fill:
            Code: ${secrets.password}
        - click: Reveal
        - fill:
            Code: ${secrets.password_2}
        - click: Erase
          dialog: dismiss
        - upload: _data/cv.txt
          into: Attach
        - expect: Nickname
          value: ada
        - see: 'Did: profile pro second swatch closed twice menu ada Lima quiet no cv.txt'
        - click: Onward
        - reload
        - back
        - open: /second.html?from=bar
        """,
    )
    replay = cli("recorded.yaml", cwd=tmp_path, env={"PASSWORD": "hunter", "PASSWORD_2": "hunter2-more"})
    assert replay.code == 0, replay.stdout


def test_the_django_admin_with_the_projects_own_secret_and_the_window_closed(tmp_path):
    django_project(tmp_path)
    with (tmp_path / "shop" / "settings.py").open("a") as settings:
        settings.write("import os\nDATABASES['default']['NAME'] = os.environ['DATABASE']\n")
        settings.write("PASSWORD_HASHERS = ['django.contrib.auth.hashers.MD5PasswordHasher']\n")
    manage = f"'{sys.executable}' manage.py"
    server = f"""
        server:
          prepare:
            - "{manage} migrate"
            - "{manage} createsuperuser --noinput --username root --email root@example.test"
          command: "{manage} runserver --noreload 127.0.0.1:${{port}}"
          env: {{DATABASE: "${{scratch}}/db", DJANGO_SUPERUSER_PASSWORD: "${{secrets.admin}}"}}
        secrets:
          admin: {{env: ADMIN}}
        {PATIENT}"""
    write(tmp_path, {"fast-browser.yaml": server})
    with recording(tmp_path, "/admin/", env={"ADMIN": PASSWORD}) as desk:
        desk.fill("#id_username", f"root\t{PASSWORD}")
        desk.click("[type=submit]")
        desk.click("#content-main .model-group .addlink")
        desk.fill("#id_name", "Editors")
        desk.click("[name=_save]")
        desk.check_text(".messagelist li")
        desk.click(".action-select")
        desk.click("select[name=action]")
        desk.keys("Down", "Return")
        desk.written("select:")
        desk.click("button[name=index]")
        desk.see("Are you sure")
        desk.click("#content [type=submit]")
        desk.see("Successfully deleted")
        desk.check_text(".messagelist li")
        desk.keys("ctrl+w")
        code, output = desk.finish()

    assert code == 0, output
    assert "export" not in output
    assert "css" not in desk.file.read_text()
    assert "      Password: ${secrets.admin}\n  - click: Log in\n  - click: Add\n    in: {row: Groups}" in steps_of(
        desk.file
    )
    assert steps_of(desk.file).endswith("- see: Successfully deleted 1 group.\n")
    replay = cli("recorded.yaml", cwd=tmp_path, env={"ADMIN": PASSWORD})
    assert replay.code == 0, replay.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--to", "kept.yaml"], "kept.yaml already exists"),
        (["--to", "new.json"], "no name for a recorded scenario"),
        (["--to", "new.yaml"], "nothing says which site to record"),
        (["file:///notes.html", "--to", "new.yaml"], "only http:// and https:// addresses"),
    ],
)
def test_a_wrong_command_line_starts_and_writes_nothing(tmp_path, arguments, message):
    write(tmp_path, {"kept.yaml": "mine"})
    outcome = cli("record", *arguments, cwd=tmp_path)
    assert (outcome.code, message in outcome.stdout) == (2, True), outcome.stdout
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"kept.yaml": "mine"}


def test_without_a_screen_it_says_so_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    outcome = cli("record", "--to", "new.yaml", cwd=demo_project(tmp_path))
    assert outcome.code == 3
    assert "needs a screen" in outcome.stdout
    assert not (tmp_path / "new.yaml").exists()
