"""The open page as lines of text. A control's line is a step that uses it, with a target that was tried on the page."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Any, Self

from playwright.async_api import Error, Frame

from ..authoring.draft import Spot, WrittenTarget, nested
from ..authoring.recording.transcript import Named
from ..authoring.yaml_writer import one_line
from ..browser.reading.finder import Finder
from ..browser.reading.questions import Element, PageChanged
from ..browser.session.browser_session import ANSWER_SECONDS
from ..core.text import clip, counted
from . import protocol

MOST_PARTS = 5000
LINES_A_REPLY = 150
_LONGEST_TEXT = 300
_MOST_OPTIONS = 20
_MOST_GONE = 15
_CONTROLS = ("click", "fill", "select", "check", "upload")
_TO_FILL_IN = "…"


@dataclass
class _Line:
    part: protocol.OutlinePart
    frame: Frame
    index: int
    """In its own frame's outline."""
    inside: WrittenTarget | None
    """That frame, as a step names it."""
    depth: int
    spot: Spot | None = None

    @property
    def words(self) -> str:
        """All that tells it from another line, without its target."""
        part = self.part
        return " ".join([part["role"] or part["kind"], part["text"], part["value"], *part["states"], *part["options"]])


@dataclass
class Outline:
    """Its methods raise a Problem or PageChanged when the page does not hold still."""

    finder: Finder
    address: str
    title: str = ""
    is_cut: bool = False
    lines: list[_Line] = field(default_factory=list)

    @classmethod
    async def read(cls, finder: Finder) -> Self:
        outline = cls(finder, finder.session.page.url)
        await outline._read(finder.session.page.main_frame, None, 0)
        return outline

    async def _read(self, frame: Frame, inside: WrittenTarget | None, depth: int) -> None:
        page = await self.finder.run(protocol.outline(limit=MOST_PARTS), frame)
        self.title, self.is_cut = self.title if inside else page["title"], self.is_cut or page["isCut"]
        for index, part in enumerate(page["parts"]):
            self.lines.append(line := _Line(part, frame, index, inside, depth + part["depth"]))
            if part["frame"]:
                with suppress(Error, PageChanged, TimeoutError):  # A stuck advert must not hide the page.
                    await asyncio.wait_for(self._read_frame(line, Element(frame, part["frame"], None)), ANSWER_SECONDS)

    async def _read_frame(self, line: _Line, iframe: Element) -> None:
        await self._name([line])
        content = await (await self.finder.handle_of(iframe)).content_frame()
        if content and content.url and line.spot:
            await self._read(content, nested(line.spot.target, line.inside), line.depth + 1)

    async def whole(self, start: int = 0, find: str | None = None) -> str:
        """With `find`, the lines that hold these words, each with what is around and inside it."""
        lines = self._matching(find) if find else self.lines
        shown, rest = lines[start : start + LINES_A_REPLY], len(lines) - start - LINES_A_REPLY
        told = [self._heading(), *(await self._texts(shown) or ["(no such lines)" if find or start else "(blank)"])]
        if rest > 0:
            told.append(
                f"({counted(rest, 'more line')}: use describe with start={start + LINES_A_REPLY}, or with find)"
            )
        elif self.is_cut:
            told.append(f"(only the first {MOST_PARTS:,} things on the page were read)")
        return "\n".join(told)

    async def changes_since(self, before: "Outline | None") -> str:
        """The whole page, when most of it is new."""
        if before is None:
            return await self.whole()
        matcher = SequenceMatcher(None, [each.words for each in before.lines], [each.words for each in self.lines])
        edits = [edit for edit in matcher.get_opcodes() if edit[0] != "equal"]
        new = self._in_their_areas({index for _, _, _, start, end in edits for index in range(start, end)})
        if len(new) > min(LINES_A_REPLY, len(self.lines) * 2 / 3):
            return await self.whole()
        changed = {(line.part["kind"], line.part["text"]) for line in new}
        gone = [
            self._safe(line.part["text"] or line.part["role"], 60)
            for _, start, end, _, _ in edits
            for line in before.lines[start:end]
            if (line.part["kind"], line.part["text"]) not in changed
        ]
        told = [self._heading(), *(["New or changed:", *await self._texts(new)] if new else [])]
        if gone:
            told.append(f"Gone: {_some(gone, _MOST_GONE)}")
        return "\n".join(told if edits else [*told, "Nothing changed on the page."])

    def _matching(self, words: str) -> list[_Line]:
        """Searched after masking, or the results would spell a secret out."""
        wanted = " ".join(words.casefold().split())
        found: set[int] = set()
        found_depth: int | None = None
        for index, line in enumerate(self.lines):
            if found_depth is None or line.depth <= found_depth:
                found_depth = line.depth if wanted in self._safe(line.words, None).casefold() else None
            if found_depth is not None:
                found.add(index)
        return self._in_their_areas(found)

    def _in_their_areas(self, indexes: set[int]) -> list[_Line]:
        kept: dict[int, _Line] = {}
        around: dict[int, _Line] = {}
        for index, line in enumerate(self.lines):
            around = {**{at: outer for at, outer in around.items() if outer.depth < line.depth}, index: line}
            if index in indexes:
                kept |= around
        return list(kept.values())

    def _heading(self) -> str:
        tabs = self.finder.session.tabs
        names = [tab.name or "(new: name it with wait_popup)" for tab in tabs.open]
        others = f"\nTabs: {', '.join(names)}" if len(names) > 1 else ""
        return f"Page: {self._safe(self.title)} ({self._safe(self.address)}){others}"

    async def _texts(self, lines: list[_Line]) -> list[str]:
        await self._name(line for line in lines if line.part["kind"] in _CONTROLS)
        return ["  " * line.depth + self._text(line) for line in lines]

    async def _name(self, lines: Iterable[_Line]) -> None:
        by_frame: dict[Frame, list[_Line]] = defaultdict(list)
        for line in lines:
            by_frame[line.frame].append(line)
        for frame, listed in by_frame.items():
            names = await self.finder.run(protocol.outline_targets(indexes=[line.index for line in listed]), frame)
            for line, named in zip(listed, names, strict=True):
                if named:
                    line.spot = Named.model_validate(self._masked(named)).spot(line.inside)

    def _masked(self, written: Any) -> Any:
        """Before it is quoted as YAML, which would change how a secret is spelled."""
        if isinstance(written, dict):
            return {key: self._masked(value) for key, value in written.items()}
        return self._safe(written, None) if isinstance(written, str) else written

    def _text(self, line: _Line) -> str:
        part, text = line.part, self._safe(line.part["text"])
        match part["kind"]:
            case "text":
                return f'"{text}"'
            case "heading" | "row":
                return f'{part["kind"]} "{text}"'
            case "area":
                return f'{part["role"]} "{text}"' if text else part["role"]
            case "frame":
                return one_line(line.spot.target) if line.spot else "frame"
        remarks = [
            f'{part["role"]} "{text}"'.strip() if text and not _names(line.spot, text) else part["role"],
            *([f'holds "{self._safe(part["value"])}"'] if part["value"] else []),
            *part["states"],
            *([f"options: {_some([self._safe(each, 60) for each in part['options']])}"] if part["options"] else []),
        ]
        remark = ", ".join(filter(None, remarks))
        if line.spot is None:
            return f"(no target was found for this {remark or 'control'})"
        step = _step(part["kind"], line.spot)
        written = one_line(step)[1:-1] if len(step) == 1 else one_line(step)
        return f"- {written}  # {remark}" if remark else f"- {written}"

    def _safe(self, text: str, longest: int | None = _LONGEST_TEXT) -> str:
        safe = " ".join(self.finder.session.redactor.text(text).split())
        return clip(safe, longest) if longest else safe


def _names(spot: Spot | None, text: str) -> bool:
    return spot is not None and text.rstrip(":* ").casefold() in str(spot.target).casefold()


def _step(verb: str, spot: Spot) -> dict[str, Any]:
    if verb == "fill":
        return spot.filled(_TO_FILL_IN)
    preposition = {"select": "from", "upload": "into"}.get(verb)
    return spot.step_with(verb, _TO_FILL_IN, preposition) if preposition else spot.step(verb)


def _some(texts: list[str], most: int = _MOST_OPTIONS) -> str:
    return " | ".join(texts[:most]) + (f" | and {len(texts) - most:,} more" if len(texts) > most else "")
