"""A person at a screen: real mouse and keyboard input, through xdotool, into the browser that `record` opens.

The browser's debugging port is used only to look: where something is, and whether the page has arrived.
"""

import os
import re
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from tests.support import COMMAND

PATIENCE = 60
_CHECK = re.compile("- (see|expect):")
_MIDDLE_ON_SCREEN = """(element) => {
    const box = element.getBoundingClientRect();
    let [x, y, view] = [box.x + Math.min(box.width / 2, 30), box.y + box.height / 2, window];
    for (; view.frameElement; view = view.parent) {
        const frame = view.frameElement.getBoundingClientRect();
        [x, y] = [x + frame.x, y + frame.y];
    }
    return [x, y];
}"""
_WATCH_POINTER = """() => {
    window.pointerSeen ??= (addEventListener("mousemove", (event) => {
        window.pointerSeen = [event.screenX - event.clientX, event.screenY - event.clientY];
    }, true), false);
}"""


def until(answer, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := answer()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


@contextmanager
def screen():
    """The environment for programs that are to draw on a new virtual screen."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1500x1100x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield {**os.environ, "DISPLAY": f":{server.stdout.readline().strip()}"}
        finally:
            server.terminate()


class Desk:
    def __init__(self, process, environment, file, context):
        self.process, self.environment, self.file, self.context = process, environment, file, context
        # A full Chromium also keeps an empty window of its own.
        self.page = next(page for page in context.pages if page.url != "about:blank")
        self._offsets = {}

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, check=True, capture_output=True, text=True).stdout

    def _move_to(self, x, y):
        if self.page not in self._offsets:
            self._offsets[self.page] = self._find_page()
        left, top = self._offsets[self.page]
        self.xdotool("mousemove", round(left + x) - 1, round(top + y), "mousemove", round(left + x), round(top + y))

    def _find_page(self):
        """Where the page begins on the screen, learnt from a real pointer event."""
        self.page.evaluate(_WATCH_POINTER)
        x, y = self.page.evaluate("[screenX, screenY]")

        def wiggle():
            self.xdotool("mousemove", x + 30, y + 200, "mousemove", x + 31, y + 201)
            return self.page.evaluate("window.pointerSeen")

        return until(wiggle, "the page to notice the pointer")

    def point(self, selector, frame=None):
        element = (self.page.frame_locator(frame) if frame else self.page).locator(selector).first
        element.scroll_into_view_if_needed()
        self.page.wait_for_load_state()
        element.evaluate("element => element.getBoundingClientRect().bottom > 620 && element.scrollIntoView()")
        self.painted()
        self._move_to(*element.evaluate(_MIDDLE_ON_SCREEN))

    def painted(self):
        """A browser drops input until it has drawn the page."""
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def click(self, selector, frame=None, times=1, button=1):
        self.point(selector, frame)
        self.xdotool("click", "--repeat", times, "--delay", 20, button)

    def press_bar(self, button):
        """The bar is in a closed shadow root, which only the browser's own tools can see into."""
        session = self.context.new_cdp_session(self.page)

        def middle():
            nodes = [session.send("DOM.getDocument", {"depth": -1, "pierce": True})["root"]]
            for node in nodes:
                nodes += [*node.get("children", []), *node.get("shadowRoots", [])]
                if node.get("attributes", [])[:2] == ["id", button]:
                    quads = session.send("DOM.getContentQuads", {"nodeId": node["nodeId"]})["quads"]
                    return quads and ((quads[0][0] + quads[0][4]) / 2, (quads[0][1] + quads[0][5]) / 2)
            return None

        self._move_to(*until(middle, "the bar"))
        self.xdotool("click", 1)
        return session

    def check_text(self, selector, frame=None):
        self.point(selector, frame)
        before = len(_CHECK.findall(self.file.read_text()))
        session = self.press_bar("point")
        self._wait_for_bar(session, "true")
        self.click(selector, frame)
        until(lambda: len(_CHECK.findall(self.file.read_text())) > before, "the check to be written")
        self._wait_for_bar(session, "false")

    def _wait_for_bar(self, session, pressed):
        def is_shown():
            return f"'aria-pressed', '{pressed}'" in str(session.send("DOM.getDocument", {"depth": -1, "pierce": True}))

        until(is_shown, "the bar to change")

    def answer_dialog(self, key="Return"):
        """A browser ignores keys in a dialog's first moments, so the key is pressed until it is heard."""

        def is_answered():
            self.keys(key)
            time.sleep(1)
            return "dialog:" in self.file.read_text()

        until(is_answered, "the dialog to be answered")

    def type(self, text):
        self.xdotool("type", "--delay", 8, text)

    def keys(self, *keys):
        self.xdotool("key", "--delay", 30, *keys)

    def fill(self, selector, text):
        self.click(selector)
        self.page.wait_for_function("element => element.matches(':focus')", arg=self.page.query_selector(selector))
        self.type(text)

    def choose_file(self, element, file):
        """What the system's file dialog does, which differs from desktop to desktop."""
        session = self.context.new_cdp_session(self.page)
        found = session.send("Runtime.evaluate", {"expression": element})["result"]
        session.send("DOM.setFileInputFiles", {"files": [str(file)], "objectId": found["objectId"]})

    def see(self, text):
        self.page.get_by_text(text).first.wait_for()

    def written(self, text):
        until(lambda: text in self.file.read_text(), f"{text!r} in the file, which holds:\n{self.file.read_text()}")

    def switch_to(self, page):
        self.page = page
        page.wait_for_load_state()
        page.bring_to_front()

    def finish(self, by_signal=None):
        """The exit code, and what was printed."""
        if by_signal:
            self.process.send_signal(by_signal)
        output = self.process.communicate(timeout=PATIENCE)[0]
        return self.process.returncode, output


@contextmanager
def recording(folder, *arguments, to="recorded.yaml", env=None):
    browser = folder / "_browser"
    browser.write_text(f'#!/bin/sh\nexec {shutil.which("chromium")} --remote-debugging-port=0 --disable-gpu "$@"\n')
    browser.chmod(0o755)
    with ExitStack() as stack:
        environment = stack.enter_context(screen()) | (env or {})
        command = [*COMMAND, "record", *arguments, "--to", to, "--browser-path", str(browser)]
        process = stack.enter_context(
            subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True)
        )
        stack.callback(lambda: process.poll() is None and process.send_signal(signal.SIGTERM))
        until(lambda: (folder / to).exists() or process.poll() is not None, "the recording to start")
        assert process.poll() is None, process.stdout.read()
        playwright = stack.enter_context(sync_playwright())
        context = playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{_debugging_port(process)}").contexts[0]
        context.set_default_timeout(PATIENCE * 1000)
        context.on("dialog", lambda dialog: None)  # Without a listener, Playwright would dismiss it.
        yield Desk(process, environment, folder / to, context)


def _debugging_port(process):
    children = psutil.Process(process.pid).children(recursive=True)
    words = (word for child in children for word in child.as_dict(["cmdline"])["cmdline"] or [])  # Some have ended.
    profile = next(word.split()[0].partition("=")[2] for word in words if word.startswith("--user-data-dir="))
    return Path(profile, "DevToolsActivePort").read_text().split()[0]
