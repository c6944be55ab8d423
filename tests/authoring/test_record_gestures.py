"""The recorder on a page that is already loaded, with no screen and no bar, as the studio uses it."""

import asyncio
import textwrap
from contextlib import asynccontextmanager
from pathlib import Path

from fast_browser_scenario.authoring.draft import Draft
from fast_browser_scenario.authoring.recording.recorder import Recorder
from fast_browser_scenario.authoring.recording.transcript import Transcript
from fast_browser_scenario.authoring.visit import new_visit, plan_visit
from fast_browser_scenario.core.redaction import Redactor
from fast_browser_scenario.engine.options import Options
from fast_browser_scenario.engine.racing import Interruption
from tests.cli.project import project
from tests.support import cli

GESTURES = Path(__file__).with_name("gestures.html").read_text()
FRAMES = """<!doctype html><title>Frames</title>
<iframe title="Other site" width="1000" height="420"></iframe>
<iframe title="Editor" width="200" height="60"></iframe>
<iframe title="Outer" width="380" height="200"
  srcdoc="<iframe title=Inner srcdoc='<input aria-label=Code>'></iframe>"></iframe>
<button onclick="this.after(written())">Write</button>
<script>
  const [other, editor] = document.querySelectorAll("iframe");
  other.src = `//localhost:${location.port}/index.html`;
  function written() {
    editor.contentDocument.open();
    editor.contentDocument.write('<body contenteditable aria-label="Message" style="height: 40px">');
    editor.contentDocument.close();
    return "Ready";
  }
</script>"""


class Person:
    def __init__(self, page):
        self.page = self.root = page

    async def middle(self, selector):
        box = await self.root.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def point(self, selector):
        await self.page.mouse.move(*await self.middle(selector))

    async def click(self, selector):
        await self.page.mouse.click(*await self.middle(selector))

    async def drag(self, selector, to=None, by=(0, 0)):
        x, y = await self.middle(to or selector)
        await self.point(selector)
        await self.page.mouse.down()
        await self.page.mouse.move(x + by[0], y + by[1], steps=4)
        await self.page.mouse.up()

    async def scroll_until(self, area, selector):
        await self.point(area)
        while not await self.root.locator(selector).count():
            await self.page.mouse.wheel(0, 100)
            await asyncio.sleep(0.2)

    async def use_everything(self):
        await self.point("#shop")
        await self.point("text=Garden")
        await self.click("text=Spades")
        await self.click("#slow")
        await self.point("text=Idle")
        await self.root.locator("text=Read").wait_for()
        await self.page.keyboard.down("Shift")
        await self.click("#news button")
        await self.page.keyboard.up("Shift")
        await self.drag(".card", to=".column >> nth=1", by=(0, 25))
        await self.drag("#thumb", by=(54, 30))
        await self.drag("#divider", by=(70, 0))
        await self.scroll_until("#feed", "text=Ancient ash")
        await self.root.locator("text=Ancient ash").scroll_into_view_if_needed()
        await self.click("text=Ancient ash")
        await self.scroll_until("#terms", "#accept:enabled")
        await self.click("#accept")
        await self.drag("#prose", by=(-500, 0))


def recorded(folder, address, actions):
    async def record():
        file, draft = folder / "recorded.yaml", Draft("Recorded")
        draft.add({"open": address})
        planned = plan_visit(file, address)
        async with new_visit(planned, Options(), Redactor(), Interruption()) as run:
            assert not (await run.open() or await run.perform(*planned.phases["steps"]))
            await run.scene.page.wait_for_load_state()
            recorder = Recorder(run.scene)

            @asynccontextmanager
            async def recording():
                await recorder.start(Transcript(draft, file), lambda: None)
                following = asyncio.create_task(recorder.follow())
                yield
                await run.scene.page.evaluate("new Promise(done => setTimeout(done, 200))")
                recorder.stop()
                await following

            await actions(Person(run.scene.page), recording)
        return textwrap.dedent(draft.yaml().partition("steps:\n")[2])

    return asyncio.run(record())


def assert_replays(folder, steps):
    (folder / "recorded.yaml").write_text("steps:\n" + steps)
    outcome = cli("recorded.yaml", cwd=folder)
    assert outcome.code == 0, outcome.stdout


def test_hovers_drags_and_scrolling_are_written_where_a_replay_needs_them(tmp_path):
    async def actions(person, recording):
        async with recording():
            await person.use_everything()

    steps = recorded(project(tmp_path, {"_site/index.html": GESTURES}), "/", actions)
    assert steps == textwrap.dedent("""\
        - open: /
        - hover: Shop
        - hover: Garden
        - click: Spades
        - click: Fetch news
        - click: Read
          hold: Shift
        - drag: Paint
          to: Finished
        - fill:
            Volume: '3'
        - drag: {css: "#divider"}
          by: {x: 70, y: 0}
        - scroll: bottom
          in: {css: "#feed"}
        - scroll: bottom
          in: {css: "#feed"}
        - click: Ancient ash
        - scroll: bottom
          in: Terms
        - click: Accept
        """)


def test_all_of_it_works_inside_frames_and_a_stopped_recorder_writes_nothing(tmp_path):
    async def actions(person, recording):
        page = person.page
        async with recording():
            person.root = page.frame_locator("[title='Other site']")
            await person.use_everything()
        person.root = page
        await page.mouse.click(1200, 600)
        await page.keyboard.press("x")
        async with recording():
            await person.click("text=Write")
            for person.root, selector in [
                (page.frame_locator("[title=Editor]"), "body"),
                (page.frame_locator("[title=Outer]").frame_locator("iframe"), "input"),
            ]:
                await person.click(selector)
                await page.keyboard.type("Hi")

    steps = recorded(
        project(tmp_path, {"_site/index.html": GESTURES, "_site/frames.html": FRAMES}), "/frames.html", actions
    )
    assert "press" not in steps
    assert steps.endswith(
        "- click: Write\n- fill:\n    Message: Hi\n  in: {frame: Editor}\n"
        "- fill:\n    Code: Hi\n  in: {frame: Inner, in: {frame: Outer}}\n"
    )
    checks = """
        - see: "Did: spades shift-read Finished 70 Ancient ash accepted"
          in: {frame: Other site}
        - expect: Volume
          value: "3"
          in: {frame: Other site}
    """
    assert_replays(tmp_path, steps + textwrap.dedent(checks))
