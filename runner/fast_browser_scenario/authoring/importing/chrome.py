"""Chrome DevTools Recorder's JSON, with the meaning that its player, @puppeteer/replay, gives it."""

import json
from typing import Any

from pydantic import BaseModel, Field

from ...core.redaction import MASK
from ...core.text import duration
from ...spec.device import VIEWPORTS
from ...spec.step_lists import MAX_STEPS
from ..draft import ProjectSecrets, Spot, WrittenTarget, holding, identifier, site_of, unused
from ..yaml_writer import literal
from .chrome_format import RecordedStep
from .chrome_selectors import is_password_field, spot_for
from .chrome_targets import acts_like_a_tab, frame_with_address, may_be_frame
from .conversion import Conversion, NoCounterpart, TooLong, frame_at

_MODIFIERS = {"Control": "Ctrl", "Alt": "Alt", "Meta": "Meta", "Shift": "Shift"}
_KEYS_THAT_ONLY_SHAPE_TEXT = ("CapsLock", "Dead", "Process", "AltGraph", "Unidentified")
_PROPERTIES = {"value": "value", "checked": "checked", "innerText": "text", "textContent": "text"}
_REFLECTED_PROPERTIES = {"id": "id", "className": "class", "title": "title", "name": "name"}


class Recording(BaseModel):
    title: str
    timeout: int | None = Field(default=None, ge=0, le=86_400_000)
    steps: list[RecordedStep]

    def convert(self, project_secrets: ProjectSecrets) -> list[Conversion]:
        if len(self.steps) > MAX_STEPS:
            raise TooLong
        return [_ChromeConversion(self, project_secrets)]


class _ChromeConversion(Conversion):
    def __init__(self, recording: Recording, project_secrets: ProjectSecrets) -> None:
        super().__init__(recording.title, project_secrets)
        self.typed = {step.value.strip() for step in recording.steps if step.type == "change"}
        self.tabs_by_url = {"main": "main"}
        self.steps = recording.steps
        self.page_urls: dict[str, str] = {}
        """What each tab showed last."""
        self.frames_by_url: dict[str, tuple[str, WrittenTarget]] = {}
        """The frames of other sites, each with its tab."""
        self.counted_frames: set[tuple[str, tuple[int, ...]]] = set()
        self.held: set[str] = set()
        self.focus: tuple[RecordedStep, Spot] | None = None
        if recording.timeout:
            self.draft.settings["timeouts"] = {"step": duration(recording.timeout / 1000)}
        for number, step in enumerate(recording.steps, 1):
            try:
                self._convert(step, number - 1)
                self.refuse_unsound_steps()
            except NoCounterpart as reason:
                self.leave_out(number, step.type, self._original(step), str(reason))
        self.finish()

    def _convert(self, step: RecordedStep, place: int) -> None:
        if step.type == "keyUp":
            self.held.discard(step.key)
        else:
            self._enter_target(step, place)
            last = self.draft.entries[-1:]
            self._act(step)
            if step.timeout and self.draft.entries[-1:] != last and (added := self.draft.entries[-1].step):
                added["timeout"] = duration(step.timeout / 1000)
        for event in step.asserted_events:
            self._arrive(step, event.url)

    def _act(self, step: RecordedStep) -> None:
        match step.type:
            case "setViewport" if self.tab == "main" and (step.has_touch or step.is_mobile):
                self._use_touch_device(step)
            case "setViewport" if self.tab == "main":
                self.resize(step.width, step.height)
            case "setViewport":
                self.draft.remark(f"This window was {step.width}x{step.height} in the recording.")
            case "navigate" if step.url.startswith(("about:blank", "chrome://new")):
                self.draft.remark("The recording showed an empty tab here.")
            case "navigate" if not step.frame:
                self.draft.add({"open": literal(self.open(step.url))})
                self.page_urls[self.tab] = step.url
            case "click" | "doubleClick" | "hover":
                self._point(step)
            case "change":
                self._change(step)
            case "keyDown":
                self._press(step.key)
            case "scroll" if not (step.selectors or step.frame or step.x or step.target in self.frames_by_url):
                self.scroll_to(round(step.y))
            case "close":
                self.close_tab()
            case "waitForElement":
                self._wait_for(step)
            case "waitForExpression":
                raise NoCounterpart("a scenario runs no scripts")
            case _:
                raise NoCounterpart("no step does this")

    def _use_touch_device(self, step: RecordedStep) -> None:
        name = min(
            (name for name, device in VIEWPORTS.items() if device.touch),
            key=lambda name: abs(VIEWPORTS[name].width - step.width),
        )
        if self.draft.settings.setdefault("viewport", name) != name:
            raise NoCounterpart("a scenario has one `viewport` from start to end")
        device = VIEWPORTS[name]
        self.draft.remark(
            f"Recorded on a touch device of {step.width}x{step.height}. `viewport: {name}` has touch too, at "
            f"{device.width}x{device.height},\nbut does not tell the site that it is a mobile browser."
        )

    def _enter_target(self, step: RecordedStep, place: int) -> None:
        is_new = step.target not in self.tabs_by_url and step.target not in self.frames_by_url
        if (
            is_new
            and may_be_frame(step.target, self.page_urls.get(self.tab, ""))
            and not acts_like_a_tab(self.steps, place)
        ):
            self.frames_by_url[step.target] = self.tab, frame_with_address(step.target)
            self.draft.remark(
                f"{site_of(step.target)} is taken for a frame in the page. If it opens in a window of its own, write\n"
                "`- wait_popup: other` and `- select_tab: other` here, and remove the frame from the steps below."
            )
        if step.target in self.frames_by_url:
            self.select_tab(self.frames_by_url[step.target][0])
        else:
            self._enter_tab(step)
        if step.frame and (step.target, tuple(step.frame)) not in self.counted_frames:
            self.counted_frames.add((step.target, tuple(step.frame)))
            self.draft.remark(
                "Chrome counts frames in the order in which they were added, and leaves out those of other sites.\n"
                "`nth` counts down the page. If this is the wrong frame, name it: `in: {frame: ITS TITLE}`."
            )

    def _enter_tab(self, step: RecordedStep) -> None:
        """The recorder knows any tab but the first by the address that it shows at that moment."""
        if step.target not in self.tabs_by_url:
            page = step.target.partition("?")[0].rstrip("/").rpartition("/")[2].partition(".")[0]
            name = unused(identifier(page, "popup"), set(self.tabs_by_url.values()))
            self.tabs_by_url[step.target] = name
            self.page_urls[name] = step.target
            if step.type == "navigate":
                self.draft.add({"new_tab": name})
                self.open_tabs.add(name)
            else:
                self.wait_popup(name, step.timeout)
        self.select_tab(self.tabs_by_url[step.target])

    def _arrive(self, step: RecordedStep, url: str) -> None:
        if step.frame or not site_of(url):
            return
        if step.target in self.frames_by_url:
            self.frames_by_url[url] = self.frames_by_url[step.target]
            return
        self.page_urls[self.tab] = url
        if self.tab != "main":
            self.tabs_by_url[url] = self.tab
        if step.type != "navigate":
            self.draft.add({"see_url": self.draft.address_pattern(url)})

    def _spot(self, step: RecordedStep) -> Spot:
        frame = self.frames_by_url[step.target][1] if step.target in self.frames_by_url else None
        for index in step.frame:
            frame = frame_at(index, frame)
        return spot_for(step.selectors, self.typed).within(frame)

    def _point(self, step: RecordedStep) -> None:
        verbs = {
            ("click", "primary"): "click",
            ("click", "secondary"): "right_click",
            ("doubleClick", "primary"): "double_click",
            ("hover", "primary"): "hover",
        }
        if (step.type, step.button) not in verbs:
            raise NoCounterpart("no step presses this mouse button")
        spot, keys = self._spot(step), self._held_keys() if step.type != "hover" else []
        self.draft.add(spot.step(verbs[step.type, step.button], **holding(keys)), spot)
        self.focus = step, spot

    def _held_keys(self) -> list[str]:
        return [name for key, name in _MODIFIERS.items() if key in self.held]

    def _change(self, step: RecordedStep) -> None:
        spot = self._spot(step)
        if is_password_field(step.selectors):
            self.draft.fill_secret(spot, step.value)
        else:
            self.fill(spot, literal(step.value))
        self.focus = step, spot

    def _press(self, key: str) -> None:
        if key in _MODIFIERS:
            self.held.add(key)
        elif not key:
            raise NoCounterpart("it names no key")
        elif len(key) == 1 and self.held <= {"Shift"} and self.focus and is_password_field(self.focus[0].selectors):
            self.draft.remark("A key of the password was pressed here.")
        elif len(key) == 1 and not key.isascii():
            self.draft.add({"type": key}, self.focus[1] if self.focus else None)
        elif key not in _KEYS_THAT_ONLY_SHAPE_TEXT:
            spot = self.focus[1] if self.focus else None
            self.draft.add({"press": "+".join([*self._held_keys(), "Space" if key == " " else key])}, spot)

    def _wait_for(self, step: RecordedStep) -> None:
        spot, checks = self._spot(step), self._checks(step)
        match step.operator, step.count, step.visible, bool(checks):
            case ">=", 1, True, False:
                self.draft.add(spot.step("see"))
            case (">=", 1, False, False) | ("==" | "<=", 0, True, False):
                self.draft.add(spot.step("not_see"))
            case "==", _, True, False:
                self.draft.add(spot.step("expect", count=step.count))
            case ">=" | "==", 1, True, True:
                self.draft.add(spot.step("expect", **checks, **({"exact": True} if "text" in checks else {})))
            case _:
                raise NoCounterpart("`expect` checks an exact count, or the state of one element")

    def _checks(self, step: RecordedStep) -> dict[str, Any]:
        checks: dict[str, Any] = {}
        attributes = dict(step.attributes)
        for name, value in step.properties.items():
            if name == "value" and is_password_field(step.selectors):
                checks["value"] = self.draft.secret(str(value))
            elif name in _PROPERTIES and isinstance(value, str | bool):
                checks[_PROPERTIES[name]] = literal(value) if isinstance(value, str) else value
            elif name in _REFLECTED_PROPERTIES:
                attributes[_REFLECTED_PROPERTIES[name]] = str(value)
            elif name == "disabled":
                checks["enabled"] = not value
            else:
                raise NoCounterpart("`expect` cannot check one of these properties")
        return checks | (
            {"attribute": {name: literal(text) for name, text in attributes.items()}} if attributes else {}
        )

    def _original(self, step: RecordedStep) -> str:
        fields = step.model_dump(by_alias=True, exclude_unset=True, exclude={"asserted_events"})
        if is_password_field(step.selectors):
            fields |= {name: MASK for name in ("value", "properties", "selectors") if name in fields}
        return json.dumps(fields, ensure_ascii=False)
