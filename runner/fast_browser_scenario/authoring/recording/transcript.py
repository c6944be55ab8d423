"""From what the pages tell of the person's actions to the steps of a scenario."""

import base64
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from ...core.files import file_name
from ..draft import Draft, Spot, WrittenTarget, dialog_option, holding, identifier, nested, unused
from ..yaml_writer import literal, save

_SHORTEST_RECOGNISED_PASSWORD = 6


class Named(BaseModel):
    target: WrittenTarget = ""
    inside: WrittenTarget | None = None
    element: str | None = None

    def spot(self, frame: WrittenTarget | None) -> Spot:
        return Spot(literal_throughout(self.target), literal_throughout(self.inside), self.element).within(frame)


class Distance(BaseModel):
    x: int
    y: int


class Message(Named):
    """What the recorder in the page sends."""

    kind: Literal[
        "click", "double_click", "right_click", "hover", "tick", "fill", "select", "press", "drag", "upload", "file",
        "see", "expect", "back", "forward", "hello", "pointing", "finish", "closing", "lost", "scroll",
    ]  # fmt: skip
    value: str = ""
    secret: bool = False
    on: bool = True
    key: str = ""
    option: str | None = None
    options: list[str] = []
    combobox: Named | None = None
    to: Named | None = None
    by: Distance | None = None
    hold: list[str] = []
    upload: str = ""
    names: list[str] = []
    index: int = 0
    content: str = ""


class Transcript:
    def __init__(self, draft: Draft, file: Path) -> None:
        self.draft = draft
        self.missing_files: list[Path] = []
        """Uploads that are named in a step and have no copy."""
        self.lost_steps = 0
        self._folder = file.parent
        self._tab: str | None = "main"
        self._tab_names = {"main"}
        self._closed_tabs: list[str] = []
        self._opened_list: tuple[Spot, Spot] | None = None
        self._uploads: dict[tuple[str, int], Path] = {}
        self._passwords: dict[str | None, str] = {}

    def begin(self, tab: str, names: Iterable[str]) -> None:
        """With the tab that steps go to at this point, and the names of all that are open."""
        self._tab, self._tab_names = tab, {"main", *names}

    def take(self, message: Message, tab: str, frame: WrittenTarget | None) -> None:
        spot = message.spot(frame)
        if message.kind == "file":
            if path := self._uploads.pop((message.upload, message.index), None):
                self._keep_copy(path, message.content)
            return
        self.enter(tab)
        match message.kind:
            case "click":
                self._click(message, spot, frame)
            case "double_click":
                self.draft.double_click(spot)
            case "hover" if self._is_hovering(spot):
                pass
            case "right_click" | "hover":
                self.draft.add(spot.step(message.kind), spot)
            case "tick":
                self.draft.add(spot.step("check" if message.on else "uncheck"), spot)
            case "fill" if message.secret:
                self._passwords[message.element] = message.value
                self.draft.fill_secret(spot, message.value)
            case "fill":
                self.draft.fill(spot, self._text(message.value))
            case "select" if any(message.options):
                options = [literal(option) for option in message.options]
                self.draft.select(spot, options if len(options) > 1 else options[0])
            case "select":
                self.draft.fill(spot, "")
            case "press" if message.key.isascii():
                self.draft.press(message.key, spot if message.target else None)
            case "press":
                self.draft.press(message.key[-1], verb="type")
            case "drag":
                self._drag(message, spot, frame)
            case "scroll":
                where = Spot("", nested(spot.target, spot.inside) if message.target else frame).scope
                self.draft.add({"scroll": {"by": message.by.y} if message.by else message.value, **where})
            case "upload":
                self._upload(message, spot)
            case "see":
                self.draft.add(Spot(self._text(str(message.target)), spot.inside).step("see"))
            case "expect":
                self.draft.add(spot.step("expect", value=self._text(message.value)))
            case "lost":
                self.lose_step()
            case "back" | "forward":
                self.draft.add({message.kind: None})

    def lose_step(self) -> None:
        self.lost_steps += 1
        self.draft.remark("Something was done here that could not be recorded. Write its step by hand.")

    def enter(self, tab: str) -> None:
        """Before each step. Closing a tab is written only now, so that closing the window at the end is no step."""
        for closed in self._closed_tabs:
            self.draft.add({"close_tab": closed})
        self._closed_tabs.clear()
        if tab != self._tab:
            self.draft.add({"select_tab": tab})
            self._tab = tab

    def open(self, tab: str, url: str) -> None:
        self.enter(tab)
        self.draft.add({"open": literal(self.draft.address(url))})

    def reload(self, tab: str) -> None:
        self.enter(tab)
        self.draft.add({"reload": None})

    def tab_opened(self, opener: str | None, title: str) -> str:
        """Gives the tab's name."""
        name = unused(identifier(title, "popup" if opener else "tab").lower(), self._tab_names)
        self._tab_names.add(name)
        if opener:
            self.enter(opener)
            self.draft.add({"wait_popup": name})
        else:
            self.draft.add({"new_tab": name})
            self._tab = name
        return name

    def tab_closed(self, tab: str, by_person: bool) -> None:
        if by_person:
            self._closed_tabs.append(tab)

    def dialog_answered(self, accepted: bool, answer: str) -> None:
        if not self.draft.answer_dialog(dialog_option(accepted, self._text(answer) if accepted else "")):
            self.draft.remark("A dialog opened here by itself. Add `dialog: accept` to the step that leads to it.")

    def _click(self, message: Message, spot: Spot, frame: WrittenTarget | None) -> None:
        opened, self._opened_list = self._opened_list, None
        if message.option and opened and self.draft.take_back("click", opened[0]):
            self.draft.select(opened[1], literal(message.option))
            return
        self.draft.add(spot.step("click", **holding(message.hold)), spot)
        if message.combobox:
            self._opened_list = spot, message.combobox.spot(frame)

    def _is_hovering(self, spot: Spot) -> bool:
        """Whether the replay's pointer is still there: since then it has only looked, or clicked once in the menu."""
        since = [entry for entry in self.draft.entries if entry.verb not in ("see", "expect")][-2:]
        return any(entry.verb == "hover" and spot.is_same(entry.spot) for entry in since)

    def _drag(self, message: Message, spot: Spot, frame: WrittenTarget | None) -> None:
        hold = holding(message.hold)
        if message.to:
            # A step's own `in` would apply to both ends.
            start, end = (nested(each.target, each.inside) for each in (message.spot(None), message.to.spot(None)))
            self.draft.add({"drag": start, "to": end, **hold, **Spot("", frame).scope}, spot)
        elif message.by:
            self.draft.add(spot.step("drag", by=message.by.model_dump(), **hold), spot)

    def _text(self, text: str) -> str:
        """A password that is typed or shown somewhere else is still a secret. A short one may be any word."""
        written = literal(text)
        for password in self._passwords.values():
            if len(password) >= _SHORTEST_RECOGNISED_PASSWORD and literal(password) in written:
                return written.replace(literal(password), self.draft.secret(password))
        return written

    def _upload(self, message: Message, spot: Spot) -> None:
        self.draft.take_back("click", spot)
        paths = []
        for index, name in enumerate(message.names):
            # The app sees the file's name, so a second file of that name gets a folder of its own.
            name = name if Path(name).name == name and name.strip(".") and "$" not in name else file_name(name)
            taken = {
                path.parent.name for path in (*self._folder.glob("_data*/*"), *self.missing_files) if path.name == name
            }
            path = self._folder / unused("_data", taken) / name
            self._uploads[message.upload, index] = path
            self.missing_files.append(path)
            paths.append(path.relative_to(self._folder).as_posix())
        self.draft.add(spot.step_with("upload", paths if len(paths) > 1 else paths[0], "into"), spot)

    def _keep_copy(self, path: Path, content: str) -> None:
        save(path, base64.b64decode(content))
        self.missing_files.remove(path)


def literal_throughout(written: Any) -> Any:
    if isinstance(written, dict):
        return {key: literal_throughout(value) for key, value in written.items()}
    return literal(written) if isinstance(written, str) else written
