"""Does the tutorial in the studio with a mouse, and writes the docs' pictures: `python -m tests.studio.pictures`."""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.docs.pages import find
from tests.studio.client import started
from tests.support import ROOT

EXAMPLES = ("fast-browser.yaml", "_data", "_flows", "sign-in.yaml", "navigation.json")
WINDOW = {"width": 1280, "height": 760}


class Reader:
    def __init__(self, studio, page):
        self.studio, self.page = studio, page

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def sees(self, words):
        self.page.get_by_text(words).first.wait_for()

    def point_at(self, words):
        self.sees("Paused after the last step")
        live = self.page.get_by_alt_text("The live page")
        shown, height = live.bounding_box(), live.evaluate("picture => picture.naturalHeight")
        while (box := self.box_of(words))["y"] + box["height"] > height:
            self.page.mouse.move(shown["x"] + 10, shown["y"] + 10)
            self.page.mouse.wheel(0, height)
            self.page.wait_for_timeout(1500)
        scale = shown["width"] / live.evaluate("picture => picture.naturalWidth")
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.mouse.click(shown["x"] + x * scale, shown["y"] + y * scale)
        self.page.get_by_role("dialog").wait_for()

    def box_of(self, words):
        while not (found := self.studio.call("find", text=f"steps:\n- open: /\n- hover: {words}", line=3)):
            pass
        return found["boxes"][0]

    def choose(self, label, value=None):
        done = self.page.locator(".strip .dot:not(.running)")
        before = done.count()
        self.page.get_by_role("dialog").get_by_role("button", name=label).click()
        if value:
            self.page.get_by_label("What should be typed?").fill(value)
            self.page.keyboard.press("Enter")
        done.nth(before).wait_for()

    def picture(self, name, height=WINDOW["height"]):
        self.page.wait_for_timeout(1500)  # The stream is a moment behind.
        taken = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB").crop((0, 0, WINDOW["width"], height))
        path = ROOT / "docs" / f"{name}.png"
        path.parent.mkdir(exist_ok=True)
        taken.save(path, optimize=True)


def follow_the_tutorial(reader):
    page = reader.page
    reader.press("Run all")
    reader.sees("Finished")
    reader.picture("guide/pictures/scenarios", height=480)

    reader.press("New scenario")
    page.keyboard.type("A visitor can write to us\n")
    reader.point_at("Contact")
    reader.choose("Click it")
    reader.point_at("Your name")
    reader.picture("guide/pictures/pointing")
    reader.choose("Fill it in", "Grace")
    for words, *choice in [("Message", "Fill it in", "Hello!"), ("Send", "Click it")]:
        reader.point_at(words)
        reader.choose(*choice)
    reader.point_at("Thank you, Grace")
    reader.picture("studio")
    reader.choose("Check that this text shows")
    written = (reader.studio.folder / "scenarios/a-visitor-can-write-to-us.yaml").read_text(encoding="utf-8")
    assert written == find("tutorial.md name: A visitor").text, written
    reader.press("Run")
    reader.sees("Passed, with 6 steps")

    page.locator(".cm-line", has_text="click: Send").click()
    page.keyboard.type("ing")
    reader.press("Run")
    reader.sees("Use “Send”")
    reader.picture("guide/pictures/mending")
    reader.press("Use “Send”")
    reader.sees("Paused before line")
    reader.press("Go on")
    reader.sees("Paused after the last step")

    reader.press("Point to write")
    reader.point_at("Thank you, Grace")
    reader.choose("Check how the whole page looks")
    reader.press("Run")
    page.get_by_text("Look at the capture").click()
    reader.sees("1 capture to look at")
    reader.picture("guide/pictures/review")
    reader.press("Approve")
    reader.sees("Approved.")
    page.go_back()
    reader.press("Run")
    reader.sees("Passed, with 7 steps")


def main():
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        shutil.copytree(ROOT / "fixtures", folder / "fixtures")
        (folder / "scenarios").mkdir()
        for source in (ROOT / "scenarios" / name for name in EXAMPLES):
            (shutil.copytree if source.is_dir() else shutil.copy)(source, folder / "scenarios" / source.name)
        with started(folder, "studio", "scenarios", "--no-open") as studio:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium-headless-shell"))
            page = browser.new_page(viewport=WINDOW)
            page.set_default_timeout(60_000)
            page.goto(studio.url)
            follow_the_tutorial(Reader(studio, page))


if __name__ == "__main__":
    main()
