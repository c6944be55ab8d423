"""Which run gets which server, and when it has its turn."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from ..core.addresses import origin_of
from ..core.diagnostics import Problem
from ..core.redaction import Redactor
from ..core.waiting import to_the_end
from ..mail.catcher import MailCatcher
from ..processes.server import ManagedServer, Recipe

SECOND_COPY = "another copy of it is running well; if the app can only run once at a time, add `per: run` to server"


class NotStarted(Problem):
    """A server's failure to start, with the server, whose log is evidence."""

    def __init__(self, cause: Problem, server: ManagedServer, hint: str | None) -> None:
        super().__init__(cause.code, cause.message, actual=cause.actual, hint=hint)
        self.server = server


@dataclass(frozen=True)
class Need:
    """The server that a run needs."""

    planned: Hashable
    """The block as the plan has it, by which the runs still to come are counted."""
    block: Hashable
    """With its variables resolved. Equal for runs that may share a server."""
    recipe: Recipe
    per: str
    mail: MailCatcher
    """The one that the recipe tells a new server of."""
    is_only_copy: bool = False
    """It waits until no other copy runs, since the app can only run once at a time."""


@dataclass(eq=False)
class Site:
    """A server as runs share it: one of ours, or one that someone else runs."""

    server: ManagedServer | None = None
    mail: MailCatcher = field(default_factory=MailCatcher)
    sessions: dict[Hashable, Any] = field(default_factory=dict)
    """The sign-ins that are good on this server."""
    signing_in: asyncio.Lock = field(default_factory=asyncio.Lock)
    _door: asyncio.Lock = field(default_factory=asyncio.Lock)
    _empty: asyncio.Event = field(default_factory=asyncio.Event)
    _guests: int = 0

    @asynccontextmanager
    async def turn(self, alone: bool) -> AsyncIterator[None]:
        """First come, first served. A run that wants to be alone holds the door until it has finished."""
        async with self._door:
            if alone:
                while self._guests:
                    await self._empty.wait()
                yield
                return
            self._guests += 1
            self._empty.clear()
        try:
            yield
        finally:
            self._guests -= 1
            if not self._guests:
                self._empty.set()

    async def died(self) -> Problem:
        return await (self.server.died() if self.server else asyncio.Future[Problem]())


@dataclass(eq=False)
class _Copy:
    """One started server."""

    need: Need
    server: ManagedServer
    site: Site
    starting: asyncio.Future[None] = field(init=False)
    users: int = 0

    @property
    def failure(self) -> BaseException | None:
        return self.starting.exception() if self.starting.done() and not self.starting.cancelled() else None

    @property
    def has_ended(self) -> bool:
        return self.starting.done() and not self.failure and not self.server.running

    async def close(self) -> None:
        self.starting.cancel()
        await asyncio.wait([self.starting])
        await self.server.stop()
        await self.site.mail.close()


class ServerPool:
    def __init__(self, redactor: Redactor, stay_warm: bool) -> None:
        self._redactor, self._stay_warm = redactor, stay_warm
        self._external: dict[str, Site] = {}
        self._fixed_mail: dict[int, MailCatcher] = {}
        self._copies: dict[tuple[Hashable, Hashable], _Copy] = {}
        self._closing: dict[asyncio.Future[None], _Copy] = {}
        self._proven: set[Hashable] = set()
        self._failed: dict[Hashable, BaseException] = {}
        self._to_come: Counter[Hashable] = Counter()
        self._released = asyncio.Event()

    def expect(self, planned: Iterable[Hashable]) -> None:
        """Begin a list of runs, given as their planned blocks. Servers that failed before get a new chance."""
        self._to_come = Counter(planned)
        self._failed.clear()
        for key in [key for key, copy in self._copies.items() if copy.failure]:
            self._discard(key)

    def done_with(self, planned: Hashable) -> None:
        self._to_come[planned] -= 1

    def mail_on(self, port: int) -> MailCatcher:
        """The catcher on a fixed port, listening. Every server that is told of that port shares it."""
        catcher = self._fixed_mail.setdefault(port, MailCatcher(port))
        catcher.listen()
        return catcher

    @asynccontextmanager
    async def visit(self, base_url: str | None, alone: bool) -> AsyncIterator[Site]:
        """A turn at a server that someone else runs."""
        site = self._external.setdefault(origin_of(base_url), Site()) if base_url else Site()
        async with site.turn(alone):
            yield site

    @asynccontextmanager
    async def lease(self, need: Need, worker: int, alone: bool) -> AsyncIterator[Site]:
        """A turn at a ready server. One that has ended is started again."""
        key = need.block, {"run": None, "worker": worker}.get(need.per, object())
        while True:
            copy, is_new = await self._copy_for(key, need)
            copy.users += 1
            try:
                await asyncio.shield(copy.starting)
                async with copy.site.turn(alone):
                    if is_new or copy.server.running:  # Otherwise it ended in the turn of the run before.
                        yield copy.site
                        return
            finally:
                copy.users -= 1
                self._released.set()
                if need.per == "scenario":
                    await to_the_end(self._discard(key))

    async def close(self) -> None:
        for key in list(self._copies):
            self._discard(key)
        await asyncio.gather(*self._closing)
        for catcher in (*self._fixed_mail.values(), *(site.mail for site in self._external.values())):
            await catcher.close()

    async def _copy_for(self, key: tuple[Hashable, Hashable], need: Need) -> tuple[_Copy, bool]:
        while True:
            if key in self._copies and self._copies[key].has_ended:
                self._discard(key)
            if key in self._copies:
                return self._copies[key], False
            if need.block in self._failed:
                raise self._failed[need.block]
            is_second = need.is_only_copy and any(
                copy.need.block == need.block and copy.users for copy in self._copies.values()
            )
            if not is_second and self._make_room(need.recipe.port):
                break
            self._released.clear()
            await self._released.wait()
        server = ManagedServer(need.recipe, self._redactor)
        earlier = [copy.starting for copy in self._copies.values() if copy.need.block == need.block]
        copy = self._copies[key] = _Copy(need, server, Site(server, need.mail))
        copy.starting = asyncio.ensure_future(self._start(copy, earlier))
        copy.starting.add_done_callback(lambda _: copy.failure)  # Its run may have left without looking.
        return copy, True

    def _make_room(self, port: int | None) -> bool:
        """Stop the servers that no run needs any more, and an idle one on this fixed port. False while that is busy."""
        for key, copy in list(self._copies.items()):
            is_in_the_way = port and copy.need.recipe.port == port
            is_needed = self._stay_warm or self._to_come[copy.need.planned] > 0
            if not copy.users and (is_in_the_way or not is_needed):
                self._discard(key)
        return not (port and any(copy.need.recipe.port == port for copy in self._copies.values()))

    def _discard(self, key: tuple[Hashable, Hashable]) -> asyncio.Future[None]:
        copy = self._copies.pop(key)
        closing = asyncio.ensure_future(copy.close())
        self._closing[closing] = copy
        closing.add_done_callback(self._closing.pop)
        return closing

    async def _start(self, copy: _Copy, earlier: list[asyncio.Future[None]]) -> None:
        block, port = copy.need.block, copy.need.recipe.port
        # A server that cannot start at all is tried once, and gives one error.
        before = [] if block in self._proven else earlier[:1]
        before += [
            closing
            for closing, other in self._closing.items()
            if other is not copy and (other.need.block == block or (port and other.need.recipe.port == port))
        ]
        if before:
            await asyncio.wait(before)
        if block in self._failed:
            raise self._failed[block]
        try:
            await copy.server.start()
        except Problem as problem:
            twins = (other.server for other in self._copies.values() if other.need.block == block)
            has_twin = block in self._proven and any(twin.running for twin in twins)
            failure = NotStarted(problem, copy.server, SECOND_COPY if has_twin else problem.hint)
            if block not in self._proven:
                self._failed[block] = failure
            raise failure from None
        self._proven.add(block)
