"""What can be known of a run's state before it starts. Steps use it to find mistakes for `--check`."""

from collections.abc import Callable
from pathlib import Path

from ..core.addresses import is_whole
from ..core.fields import Mistake
from ..core.templates import UNKNOWN
from ..core.text import closest, listing


class Rehearsal:
    def __init__(self, has_base_url: bool, doubtful: set[str], check_design: Callable[[Path], None]) -> None:
        self.check_design = check_design
        self._captures: set[str] = set()
        self._has_base_url = has_base_url
        self._doubtful = doubtful
        self._open = ["main"]
        self._closed: set[str] = set()

    def visit(self, address: str) -> None:
        if not (self._has_base_url or is_whole(address) or address.startswith(UNKNOWN)):
            raise Mistake(
                "this is a path, but nothing says which server it is on",
                "add base_url: http://localhost:3000, or server: with a command or a static folder",
            )

    def name_capture(self, name: str) -> None:
        if name in self._captures and UNKNOWN not in name:
            raise Mistake(
                f'an earlier capture is also called "{name}"', "choose another name: each has its own baseline"
            )
        self._captures.add(name)

    def name_tab(self, name: str) -> None:
        if name == "main" and name in self._open:
            raise Mistake('the first tab is already called "main"', "choose another name")
        self._open = [*(each for each in self._open if each != name), name]
        self._closed.discard(name)

    def is_open(self, name: str) -> bool:
        return name in self._open and UNKNOWN not in name

    def need_tab(self, name: str) -> None:
        if name in self._open or name in self._doubtful or any(UNKNOWN in each for each in (name, *self._open)):
            return
        if name in self._closed:
            raise Mistake(f'the tab "{name}" was closed by an earlier step', f"open tabs here: {listing(self._open)}")
        near = closest(name, self._open)
        hint = (
            f'did you mean "{near}"?'
            if near
            else f"name it first with wait_popup or new_tab; open tabs here: {listing(self._open)}"
        )
        raise Mistake(f'there is no tab "{name}"', hint)

    def close_tab(self, name: str) -> None:
        self.need_tab(name)
        if name in self._open:
            self._open.remove(name)
        self._closed.add(name)
