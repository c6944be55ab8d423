"""What can be known of a run's state before it starts. Steps use it to find mistakes for `--check`."""

from collections.abc import Callable
from pathlib import Path

from ..core.addresses import is_whole
from ..core.fields import Mistake
from ..core.templates import UNKNOWN
from ..core.text import closest, listing

NO_MAIL_HINT = (
    "give the app ${mail_port} as its SMTP port, in the server's command or env; if it has a fixed one, set mail_port:"
)


class Rehearsal:
    def __init__(
        self,
        has_base_url: bool,
        doubtful: set[str],
        check_design: Callable[[Path], None],
        catches_mail: Callable[[], bool],
        people: list[str] | None,
        first_person: str | None,
    ) -> None:
        """With None for `people`, any name is taken for one of them."""
        self.named_people: set[str] = set()
        self._people, self._person = people, first_person
        self._tabs_of: dict[str | None, tuple[list[str], set[str]]] = {}
        self._catches_mail = catches_mail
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

    def become(self, person: str) -> None:
        """From here on, the tabs are that person's."""
        known = self._people or []
        self.named_people.update(known if UNKNOWN in person else [person])
        if not (self._people is None or UNKNOWN in person or person in known):
            near = closest(person, known)
            listed = f"the people are {listing(known)}" if known else f"list them above the steps: people: [{person}]"
            raise Mistake(f'there is no person "{person}" here', f'did you mean "{near}"?' if near else listed)
        self._tabs_of[self._person] = self._open, self._closed
        self._open, self._closed = self._tabs_of.get(person, ([UNKNOWN if UNKNOWN in person else "main"], set()))
        self._person = person

    def need_mail(self) -> None:
        if not self._catches_mail():
            raise Mistake("nothing tells the app where to send its mail", NO_MAIL_HINT)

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
