"""What converting either format needs: tabs, passwords, and an honest account of what was left out."""

import re
from urllib.parse import unquote, urlsplit

from ...core.templates import UNKNOWN, fill
from ...core.text import clip, counted, duration, listing
from ...spec.blocks import Timeouts
from ...steps import STEPS
from ..draft import Draft, ProjectSecrets, Spot, WrittenTarget, nested, site_of
from ..yaml_writer import WrittenStep, literal

_LAST_SELECTOR_PART = re.compile(r"""(?:\[[^\]]*\]|[^\s/>\[])+$""")


class TooLong(Exception):
    """A recorded test has more steps than a scenario may have."""


class NoCounterpart(Exception):
    """A recorded step that no scenario step can stand for. The message says why."""


class Conversion:
    """One recorded test on its way to one scenario."""

    def __init__(self, name: str, project_secrets: ProjectSecrets) -> None:
        self.draft = Draft(name.strip() or "Recording", project_secrets=project_secrets)
        self.left_out: list[str] = []
        self.tab = "main"
        self.open_tabs = {"main"}
        self._kinds_left_out: dict[str, None] = {}

    def leave_out(self, number: int, kind: str, original: str, reason: str) -> None:
        self._kinds_left_out[kind] = None
        self.left_out.append(f"step {number} ({clip(kind, 40)}): {reason}")
        self.draft.remark(f"Not converted, because {reason}:\n  {original}")

    def refuse_unsound_steps(self) -> None:
        """After each recorded step, which adds a few at most. A key or a size may be one that no scenario takes."""
        unsound = [entry for entry in self.draft.entries[-3:] if entry.step and not _is_sound(entry.step)]
        for entry in unsound:
            self.draft.entries.remove(entry)
        if unsound:
            raise NoCounterpart(f"`{unsound[0].verb}` does not take this")

    def open(self, url: str) -> str:
        """The address to write for a page. The first one decides which site is the scenario's own."""
        if not (origin := site_of(url)):
            raise NoCounterpart("only http and https addresses can be opened")
        self.draft.origin = self.draft.origin or origin
        parts = urlsplit(url)
        if parts.password:
            password = self.draft.secret(unquote(parts.password))
            if origin != self.draft.origin:
                raise NoCounterpart("`http_auth` signs in to the scenario's own site only")
            self.draft.settings["http_auth"] = {"username": unquote(parts.username or ""), "password": password}
        return self.draft.address(url)

    def resize(self, width: int, height: int) -> None:
        if not (10 <= width < 10_000 and 10 <= height < 10_000):
            raise NoCounterpart("no window has this size")
        size = f"{width}x{height}"
        if self.draft.settings.setdefault("viewport", size) != size:
            raise NoCounterpart("a scenario has one `viewport` from start to end")

    def scroll_to(self, y: int) -> None:
        self.draft.add({"scroll": "top"})
        if y:
            self.draft.add({"scroll": {"by": y}})

    def fill(self, spot: Spot, value: str) -> None:
        if "fakepath" in value:
            self.draft.take_back("click", spot)
            raise NoCounterpart("a recording does not hold the file; write an `upload` step")
        self.draft.fill(spot, value)

    def wait_popup(self, name: str, milliseconds: int | None) -> None:
        """The recording's own time is kept where it is longer than a step has anyway."""
        seconds = (milliseconds or 0) / 1000
        self.draft.add({"wait_popup": name, **({"timeout": duration(seconds)} if seconds > Timeouts().step else {})})
        self.open_tabs.add(name)

    def select_tab(self, name: str) -> None:
        if name not in self.open_tabs:
            raise NoCounterpart("that window is not open here")
        if name != self.tab:
            self.draft.add({"select_tab": name})
            self.tab = name

    def close_tab(self) -> None:
        if self.tab not in self.open_tabs:
            raise NoCounterpart("that window is not open here")
        self.draft.add({"close_tab": self.tab})
        self.open_tabs.remove(self.tab)

    def finish(self) -> None:
        """Mark the scenario `skip` unless it does all that the recording did."""
        reasons = []
        if self.left_out:
            kinds = clip(listing(self._kinds_left_out), 120)
            reasons.append(f"{counted(len(self.left_out), 'recorded step')} could not be converted ({kinds})")
        if not any("open" in step or "new_tab" in step for step in self.draft.steps):
            reasons.append("the recording does not say which page it starts on")
            self.left_out.append(reasons[-1])
            entries, self.draft.entries = self.draft.entries, []
            self.draft.remark("Put the first page's address here:")
            self.draft.add({"open": "/"})
            self.draft.entries += entries
        if reasons:
            self.draft.settings = {"skip": literal(", and ".join(reasons)), **self.draft.settings}


def _is_sound(step: WrittenStep) -> bool:
    try:
        STEPS[next(iter(step))].model_validate(fill(step, lambda name: UNKNOWN))
    except ValueError:
        return False
    return True


def own_part(selector: str) -> str:
    """The part of a CSS or XPath selector that describes the element itself, not its ancestors."""
    found = _LAST_SELECTOR_PART.search(selector[-300:])
    return found[0] if found else selector


def frame_at(index: int, parent: WrittenTarget | None) -> WrittenTarget | None:
    return nested({"frame": {"css": "iframe, frame", "nth": index + 1}}, parent)
