"""Selenium IDE projects (.side), with the meaning that its player, @seleniumhq/side-runtime, gives them."""

import re
from contextlib import suppress
from itertools import islice
from typing import Any
from urllib.parse import urljoin

from ...core.passwords import names_a_password
from ...core.redaction import MASK
from ...core.text import duration
from ...spec.step_lists import MAX_STEPS
from ..draft import ProjectSecrets, Spot, WrittenTarget, dialog_option, identifier, nested, site_of, unused
from ..yaml_writer import literal
from .conversion import Conversion, NoCounterpart, TooLong, frame_at
from .selenium_locators import any_match, exact_target, is_option, readable_target
from .selenium_project import Command, Project, Test
from .selenium_values import REFERENCE, Variables, keystrokes, unescaped

_BLOCK_STARTS, _BLOCK_ENDS = ("if", "while", "times", "forEach", "do"), ("end", "repeatIf")
_POINTING = {"click": "click", "clickAt": "click", "mouseOver": "hover", "check": "check", "uncheck": "uncheck"}
_STATES = {"Checked": ("checked", True), "NotChecked": ("checked", False)}
_STATES |= {"Editable": ("enabled", True), "NotEditable": ("enabled", False)}
_CONTENTS = {"Text": "text", "SelectedLabel": "text", "Value": "value", "SelectedValue": "value"}
_SIGHTS = {"Present": "see", "Visible": "see", "NotPresent": "not_see", "NotVisible": "not_see"}
_CHECK = re.compile(r"(assert|verify|waitFor)(?:Element)?(\w+)")
_DIALOG_ANSWER = re.compile(r"(accept|dismiss|answer|choose|webdriver)\w*(Alert|Confirmation|Prompt)")
_MILLISECONDS = re.compile(r"\s*\d{1,8}\s*")
_SCROLL_SCRIPT = re.compile(r"window\.scrollTo\(0, ?(\d+)(?:\.\d+)?\);?")


def convert(project: Project, project_secrets: ProjectSecrets) -> list[Conversion]:
    conversions: list[Conversion] = []
    for test in project.tests:
        conversion = _SeleniumConversion(project, test, project_secrets)
        if conversions:
            conversion.draft.follow(conversions[-1].draft)
        conversion.convert()
        conversions.append(conversion)
    return conversions


class _SeleniumConversion(Conversion):
    def __init__(self, project: Project, test: Test, project_secrets: ProjectSecrets) -> None:
        super().__init__(test.name, project_secrets)
        commands = list(islice(project.commands_of(test), MAX_STEPS + 1))
        if len(commands) > MAX_STEPS:
            raise TooLong
        self.commands, self.base_url = commands, project.url
        self.following: list[Command] = []
        self.variables = Variables(self.draft)
        self.frames: list[WrittenTarget | None] = [None]
        self.windows: dict[str, str] = {}
        self.depth = 0
        self.answer = True, ""
        self.password_variables = {
            name for command in commands if command.is_on_password for name in REFERENCE.findall(command.value or "")
        }
        if tags := [identifier(suite.name, "suite").lower() for suite in project.suites if test.id in suite.tests]:
            self.draft.settings["tags"] = list(dict.fromkeys(tags))

    def convert(self) -> None:
        for number, command in enumerate(self.commands, 1):
            self.following = [later for later in self.commands[number : number + 3] if not later.is_disabled]
            self._take(number, command)
        self.draft.origin = self.draft.origin or site_of(self.base_url)
        self.finish()

    def _take(self, number: int, command: Command) -> None:
        if command.comment:
            self.draft.remark(command.comment)
        if command.is_disabled:
            self.draft.remark(f"Switched off in the recording: {self._original(command)}")
        elif command.command:
            try:
                self._refuse_control_flow(command.command)
                self._convert(command, command.target or "", command.value or "")
                self.refuse_unsound_steps()
            except NoCounterpart as reason:
                self.leave_out(number, command.command, self._original(command), str(reason))
                if command.command.startswith(("store", "execute")):
                    self.variables.forget(command.value or command.target or "")

    def _refuse_control_flow(self, name: str) -> None:
        self.depth = max(0, self.depth + (name in _BLOCK_STARTS) - (name in _BLOCK_ENDS))
        if name in (*_BLOCK_STARTS, *_BLOCK_ENDS, "else", "elseIf"):
            raise NoCounterpart("a scenario has no conditions or loops")
        if self.depth:
            raise NoCounterpart("it is inside a condition or a loop")

    def _convert(self, command: Command, target: str, value: str) -> None:
        match name := command.command:
            case "open":
                self._open(self.variables.text(target))
            case "setWindowSize" if size := re.fullmatch(r"(\d+)x(\d+)", target.strip()):
                self.resize(int(size[1]), int(size[2]))
            case "click" if is_option([target, *command.alternatives]) and self.draft.last_verb == "select":
                pass  # The recorder notes one choice twice: as `select`, and as a click on the option.
            case _ if name in _POINTING:
                spot = self._spot(command)
                self.draft.add(spot.step(_POINTING[name]), spot)
            case "doubleClick" | "doubleClickAt":
                self.draft.double_click(self._spot(command))
            case "mouseOut" if self.following and self.following[0].command in _POINTING:
                pass  # The next step moves the pointer away.
            case "mouseDown" | "mouseDownAt" | "mouseMoveAt" | "mouseUp" | "mouseUpAt" if self._clicked_next(target):
                pass  # Parts of the click that follows.
            case "dragAndDropToObject":
                self.draft.add(self._spot(command).step("drag", to=exact_target(self.variables.text(value))))
            case "type" | "editContent" | "sendKeys":
                self._type(command, value)
            case "select" | "addSelection":
                self._select(command, self.variables.text(value))
            case "pause" if _MILLISECONDS.fullmatch(target or value):
                self.draft.add({"wait": duration(max(int(target or value), 1) / 1000)})
            case "runScript" if scroll := _SCROLL_SCRIPT.fullmatch(target):
                self.scroll_to(int(scroll[1]))
            case "runScript" | "executeScript" | "executeAsyncScript":
                raise NoCounterpart("a scenario runs no scripts")
            case "store":
                self.variables.store(value, target, self._holds_password(value))
            case "storeText":
                self.draft.add(self._exact_spot(command).step("read", **{"as": self.variables.declare(value)}))
            case "storeWindowHandle" | "selectWindow" | "close" | "selectFrame":
                self._switch(command, target)
            case "echo" | "setSpeed" | "debugger":
                self.draft.remark(self._original(command))
            case _ if _DIALOG_ANSWER.fullmatch(name):
                self.answer = (
                    not re.search("dismiss|Cancel", name),
                    self.variables.text(target) if "nswer" in name else "",
                )
                if "OnNext" not in name:
                    self._answer_dialog()
            case "assertAlert" | "assertConfirmation" | "assertPrompt":
                self._answer_dialog(see=self.variables.text(target))
            case _ if check := _CHECK.fullmatch(name):
                self._check(command, check[2], waits=check[1] == "waitFor")
            case _:
                raise NoCounterpart("no step does this")
        if command.opens_window:
            tab = unused("popup", {"main", *self.windows.values()})
            self.windows[command.window_handle_name] = tab
            self.wait_popup(tab, command.window_timeout)

    def _clicked_next(self, locator: str) -> bool:
        after = next((later for later in self.following if not later.command.startswith("mouse")), None)
        return after is not None and (after.command, after.target) == ("click", locator)

    def _holds_password(self, variable: str) -> bool:
        return variable in self.password_variables or names_a_password([variable])

    def _spot(self, command: Command) -> Spot:
        if REFERENCE.search(command.target or "") or command.is_on_password:
            return self._exact_spot(command)
        return Spot(
            readable_target(literal(command.target or ""), [*map(literal, command.alternatives)]), self.frames[-1]
        )

    def _exact_spot(self, command: Command) -> Spot:
        return Spot(exact_target(self.variables.text(command.target or ""), command.alternatives), self.frames[-1])

    def _open(self, address: str) -> None:
        with suppress(ValueError):  # An address that cannot be read is refused by `open`.
            address = address if address.startswith("${") else urljoin(self.base_url, address)
        self.draft.add({"open": address if address.startswith("${") else self.open(address)})
        self.frames = [None]

    def _value(self, command: Command, recorded: str) -> str:
        if recorded and command.is_on_password and not REFERENCE.search(recorded):
            return self.draft.secret(unescaped(recorded))
        return self.variables.text(recorded)

    def _type(self, command: Command, value: str) -> None:
        spot, strokes = self._spot(command), list(keystrokes(value))
        if command.command != "sendKeys":
            text = strokes.pop(0)[1] if strokes and strokes[0][0] == "type" else ""
            self.fill(spot, self._value(command, text))
        for verb, keys in strokes:
            self.draft.press(self._value(command, keys) if verb == "type" else keys, spot, verb)

    def _select(self, command: Command, option: str) -> None:
        kind, _, text = option.partition("=")
        if text and kind in ("id", "index"):
            raise NoCounterpart("`select` chooses an option by its text")
        spot, label = self._spot(command), (text if kind in ("label", "value") else option)
        label = label.removeprefix("mostly-equals:")
        if (
            command.command == "addSelection"
            and self.draft.last_verb == "select"
            and self.draft.entries[-1].spot == spot
        ):
            chosen = self.draft.steps[-1]["select"]
            self.draft.steps[-1]["select"] = [*([chosen] if isinstance(chosen, str) else chosen), label]
        elif kind == "value" and text:
            self.draft.fill(spot, label)
        else:
            self.draft.select(spot, label)

    def _switch(self, command: Command, target: str) -> None:
        match command.command:
            case "storeWindowHandle":
                self.windows[target] = self.tab
            case "selectWindow":
                handle = re.fullmatch(r"handle=\$\{(.*)\}", target.strip())
                self.select_tab(self.windows.get(handle[1], "") if handle else "")
                self.frames = [None]
            case "close":
                self.close_tab()
            case _ if target == "relative=top":
                self.frames = [None]
            case _ if target == "relative=parent":
                self.frames = self.frames[:-1] or [None]
            case _ if index := re.fullmatch(r"index=(\d+)", target):
                self.frames.append(frame_at(int(index[1]), self.frames[-1]))
            case _:
                self.frames.append(nested({"frame": self._exact_spot(command).target}, self.frames[-1]))

    def _answer_dialog(self, see: str = "") -> None:
        """Selenium answers after the action; a scenario says so on the action itself."""
        earlier = self.draft.steps[-1].get("dialog") if self.draft.steps else None
        see = see or (earlier.get("see", "") if isinstance(earlier, dict) else "")
        if not self.draft.answer_dialog(dialog_option(*self.answer, see)):
            raise NoCounterpart("no action comes before it that could open the dialog")
        self.answer = True, ""

    def _check(self, command: Command, what: str, waits: bool) -> None:
        value, options = command.value or "", dict[str, Any]()
        if waits and what != "Text" and _MILLISECONDS.fullmatch(value) and int(value):
            options["timeout"] = duration(int(value) / 1000)
        if what == "Title":
            self.draft.add({"see_title": self.variables.text(command.target or "") or {"matches": "^$"}})
        elif what in _SIGHTS:
            spot = self._exact_spot(command)
            self.draft.add(Spot(any_match(spot.target), spot.inside).step(_SIGHTS[what], **options))
        elif what in _STATES:
            self.draft.add(self._exact_spot(command).step("expect", **dict([_STATES[what]]), **options))
        elif what in _CONTENTS:
            text = self._value(command, value) if what == "Value" else " ".join(self.variables.text(value).split())
            options = {"text": text, "exact": True} if _CONTENTS[what] == "text" else {"value": text}
            self.draft.add(self._exact_spot(command).step("expect", **options))
        elif what == "NotText" and value.strip():
            spot = self._exact_spot(command)
            self.draft.add(
                {"not_see": self.variables.text(value), "exact": True, "in": nested(spot.target, spot.inside)}
            )
        else:
            raise NoCounterpart("no step checks this")

    def _original(self, command: Command) -> str:
        target, value = command.target, command.value
        if command.command.lstrip("/") == "store" and self._holds_password(value or ""):
            target = MASK
        elif command.is_on_password and value:
            value = MASK
        return " | ".join(filter(None, [command.command, target, value]))
