"""A scenario in the making, which `record` and `import` add to step by step."""

import re
import textwrap
import unicodedata
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any
from urllib.parse import urlsplit

from ..core.addresses import is_whole, origin_of
from ..core.redaction import MASK
from ..steps import STEPS
from ..steps.actions import Action
from .yaml_writer import WrittenStep, comment, literal, settings_yaml, step_yaml

WrittenTarget = str | dict[str, Any]
ProjectSecrets = Mapping[str, str | None]
"""The secrets that `fast-browser.yaml` declares, with the values that could be read."""

_EDITING_KEY = re.compile(r"(Shift\+)?(.|Space|Backspace|Delete|Home|End|Arrow(Left|Right))|(Ctrl|Meta)\+[avxzAVXZ]")
_GENERATED = re.compile(r"\d+|(?=.*\d)[0-9a-f-]{8,}", re.IGNORECASE)


@dataclass(frozen=True)
class Spot:
    """What a step acts on, and the row, dialog or frame to look in."""

    target: WrittenTarget
    inside: WrittenTarget | None = None
    element: str | None = None
    """A mark of the element itself, where that is known. One element may have different names for different verbs."""

    def is_same(self, other: "Spot | None") -> bool:
        return other is not None and (self.element == other.element if self.element else self == other)

    def step(self, verb: str, **options: Any) -> WrittenStep:
        return {verb: self.target, **options, **self.scope}

    def step_with(self, verb: str, subject: Any, preposition: str) -> WrittenStep:
        """For verbs whose subject is not the target: `select: Red`, `from: Colour`."""
        return {verb: subject, preposition: self.target, **self.scope}

    def filled(self, value: str) -> WrittenStep:
        if isinstance(self.target, str):
            return {"fill": {self.target: value}, **self.scope}
        return {"fill": self.target, "with": value, **self.scope}

    def within(self, outer: WrittenTarget | None) -> "Spot":
        return Spot(self.target, nested(self.inside, outer), self.element)

    @property
    def scope(self) -> WrittenStep:
        return {} if self.inside is None else {"in": self.inside}


@dataclass
class Entry:
    """A step, or a comment when `step` is None."""

    step: WrittenStep | None
    spot: Spot | None = None
    remark: str = ""

    @property
    def verb(self) -> str | None:
        return next(iter(self.step or ()), None)


@dataclass
class Draft:
    name: str
    settings: dict[str, Any] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    origin: str | None = None
    """Addresses on this origin are written as paths."""
    project_secrets: ProjectSecrets = field(default_factory=dict)
    _secret_names: dict[str, str] = field(default_factory=dict)
    _inherited: set[str] = field(default_factory=set)
    _passwords: set[str] = field(default_factory=set)

    @property
    def steps(self) -> list[WrittenStep]:
        return [entry.step for entry in self.entries if entry.step]

    def add(self, step: WrittenStep, spot: Spot | None = None) -> None:
        self.entries.append(Entry(step, spot))

    def remark(self, text: str) -> None:
        self.entries.append(Entry(None, remark=text))

    @property
    def last_verb(self) -> str | None:
        return self.entries[-1].verb if self.entries else None

    def press(self, key: str, into: Spot | None = None, verb: str = "press") -> None:
        """Keys go to the field that was just filled unless `into` says otherwise."""
        if into is None or (self.last_verb == "fill" and into.is_same(self.entries[-1].spot)):
            self.add({verb: key}, into)
        else:
            self.add(into.step_with(verb, key, "into"), into)

    def answer_dialog(self, option: str | dict[str, Any]) -> bool:
        """Put the answer on the last step, if that is an action."""
        last = self.steps[-1] if self.steps else None
        if last and issubclass(STEPS[next(iter(last))], Action):
            last["dialog"] = option
            return True
        return False

    def take_back(self, verb: str, spot: Spot) -> bool:
        """Remove the last step if it did only this to this spot."""
        last = self.entries[-1] if self.entries else Entry(None)
        if last.verb != verb or not spot.is_same(last.spot) or "dialog" in (last.step or ()):
            return False
        self.entries.pop()
        return True

    def fill(self, spot: Spot, value: str) -> None:
        """Set a field. The clicks and keys that led to this value are folded into the one step."""
        while self.entries and self._leads_to_value(self.entries[-1], spot):
            self.entries.pop()
        self.add(spot.filled(value), spot)

    def _leads_to_value(self, entry: Entry, spot: Spot) -> bool:
        if entry.step is None or "dialog" in entry.step:
            return False
        if entry.verb in ("press", "type"):
            key = entry.step[entry.verb]
            return key in ("Tab", "Shift+Tab") or (spot.is_same(entry.spot) and bool(_EDITING_KEY.fullmatch(key)))
        return spot.is_same(entry.spot) and entry.verb in ("fill", "click", "double_click")

    def select(self, spot: Spot, option: str | list[str]) -> None:
        while self.take_back("click", spot) or self.take_back("select", spot):
            pass
        self.add(spot.step_with("select", option, "from"), spot)

    def double_click(self, spot: Spot) -> None:
        """A browser reports both clicks first."""
        for _ in range(2):
            self.take_back("click", spot)
        self.add(spot.step("double_click"), spot)

    def secret(self, value: str) -> str:
        """The reference to write in place of a password. The same value gets the same name."""
        self._passwords.add(value)
        name = next((name for name, known in self.project_secrets.items() if known == value), None)
        if name is None:
            # A half-typed password, whose step was folded away, gives its name back.
            kept = {*self.secrets, *self._inherited}
            self._secret_names = {known: name for known, name in self._secret_names.items() if name in kept}
            name = self._secret_names.setdefault(value, unused("password", {*kept, *self.project_secrets}))
        return f"${{secrets.{name}}}"

    def follow(self, earlier: "Draft") -> None:
        """Scenarios that run together read one environment, so they must agree on their secrets' names."""
        self._secret_names = dict(earlier._secret_names)
        self._inherited = set(self._secret_names.values())

    def fill_secret(self, spot: Spot, value: str) -> None:
        self.fill(spot, "")
        if value:
            self.fill(spot, self.secret(value))

    @property
    def secrets(self) -> dict[str, str]:
        """Each secret that a step refers to, with the environment variable that it is read from."""
        written = str((self.settings, self.entries))
        return {name: name.upper() for name in self._secret_names.values() if f"${{secrets.{name}}}" in written}

    def without_secrets(self, text: str) -> str:
        for value in sorted(self._passwords, key=len, reverse=True):
            text = re.sub(rf"(?<![\w.]){re.escape(value)}(?!\w)", MASK, text) if value else text
        return text

    def address(self, url: str) -> str:
        """A path where the URL is on the scenario's own site, so that it runs against any copy of that site."""
        if self.origin and site_of(url) == self.origin:
            return "/" + urlsplit(url)._replace(scheme="", netloc="").geturl().lstrip("/")
        return url

    def address_pattern(self, url: str) -> str:
        """For `see_url`: no query, and `*` for numbers and ids, which differ from run to run."""
        parts = urlsplit(url)
        path = "/".join("*" if _GENERATED.fullmatch(piece) else piece for piece in parts.path.split("/"))
        return literal(self.address(f"{origin_of(url)}{path}"))

    def yaml(self, heading: str = "") -> str:
        secrets = {name: {"env": variable} for name, variable in self.secrets.items()}
        settings = {"name": literal(self.name), **self.settings, **({"secrets": secrets} if secrets else {})}
        items = (
            step_yaml(entry.step) if entry.step else comment(self.without_secrets(entry.remark))
            for entry in self._with_fills_joined()
        )
        return f"{comment(heading)}{settings_yaml(settings)}steps:\n{textwrap.indent(''.join(items), '  ')}"

    def _with_fills_joined(self) -> Iterator[Entry]:
        held: Entry | None = None
        for entry in self.entries:
            if held and (joined := _joined(held.step, entry.step)):
                held = Entry(joined)
                continue
            if held:
                yield held
            held = entry
        if held:
            yield held


def _joined(first: WrittenStep | None, second: WrittenStep | None) -> WrittenStep | None:
    if not (first and second and "fill" in first and first.keys() == second.keys() <= {"fill", "in"}):
        return None
    if first.get("in") != second.get("in") or first["fill"].keys() & second["fill"].keys():
        return None
    return first | {"fill": first["fill"] | second["fill"]}


def dialog_option(accepted: bool, answer: str = "", see: str = "") -> str | dict[str, Any]:
    verb = "accept" if accepted else "dismiss"
    return {verb: answer or True, **({"see": see} if see else {})} if answer or see else verb


def holding(keys: list[str]) -> dict[str, Any]:
    """The option for keys that are held down during a click or a drag."""
    return {"hold": keys[0] if len(keys) == 1 else keys} if keys else {}


def nested(inner: WrittenTarget | None, outer: WrittenTarget | None) -> WrittenTarget | None:
    """`inner`, looked for inside `outer`."""
    if inner is None or outer is None:
        return inner or outer
    mapping: dict[str, Any] = inner if isinstance(inner, dict) else {"first_of": [inner]}
    return mapping | {"in": nested(mapping.get("in"), outer)}


def site_of(url: str) -> str | None:
    """The origin, or None for anything but a sound http or https address."""
    try:
        return origin_of(url) if is_whole(url) and urlsplit(url).hostname else None
    except ValueError:
        return None


def identifier(text: str, fallback: str = "value") -> str:
    """A name that works for a variable, a secret, a tab and an environment variable."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return re.sub(r"^[\d_]+", "", re.sub(r"\W+", "_", plain))[:40].rstrip("_") or fallback


def unused(name: str, taken: Container[str], separator: str = "_") -> str:
    candidates = (name if number == 1 else f"{name}{separator}{number}" for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)
