"""Which run gets which server, and when it has its turn."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from ..core.diagnostics import Problem
from ..core.redaction import Redactor
from ..processes.server import ManagedServer, Recipe


class NotStarted(Problem):
    """A server's failure to start, with the server, whose log is evidence."""

    def __init__(self, cause: Problem, server: ManagedServer, hint: str | None) -> None:
        super().__init__(cause.code, cause.message, actual=cause.actual, hint=hint)
        self.server = server


@dataclass(eq=False)
class Site:
    """A server as runs share it: one of ours, or one that someone else runs."""

    server: ManagedServer | None = None
    sessions: dict[Hashable, Any] = field(default_factory=dict)
    """The sign-ins that are good on this server."""
    signing_in: asyncio.Lock = field(default_factory=asyncio.Lock)
    _starting: asyncio.Future[None] | None = None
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

    async def close(self) -> None:
        if self._starting:
            self._starting.cancel()
            await asyncio.wait([self._starting])
            with suppress(asyncio.CancelledError):
                self._starting.exception()
        if self.server:
            await self.server.stop()


class ServerPool:
    def __init__(self, redactor: Redactor) -> None:
        self._redactor = redactor
        self._sites: dict[tuple[Hashable, Hashable], Site] = {}
        self._first_copies: dict[Hashable, asyncio.Future[None]] = {}

    def external(self, base_url: str | None) -> Site:
        return self._sites.setdefault((base_url, None), Site()) if base_url else Site()

    @asynccontextmanager
    async def lease(self, block: Hashable, recipe: Recipe, per: str, worker: int) -> AsyncIterator[Site]:
        """A ready server. `block` is equal for scenarios that may share one. One that has ended is started again."""
        key = block, {"run": None, "worker": worker}.get(per, object())
        site = self._sites.get(key)
        if (
            site
            and site.server
            and site._starting
            and site._starting.done()
            and not site._starting.exception()
            and not site.server.running
        ):
            del self._sites[key]
            await site.close()
        if key not in self._sites:
            site = self._sites[key] = Site(ManagedServer(recipe, self._redactor))
            site._starting = asyncio.ensure_future(self._start(site, self._first_copies.get(block)))
            self._first_copies.setdefault(block, site._starting)
        site = self._sites[key]
        try:
            assert site._starting
            await asyncio.shield(site._starting)
            yield site
        finally:
            if per == "scenario":
                await self._sites.pop(key).close()

    async def close(self) -> None:
        sites, self._sites = list(self._sites.values()), {}
        self._first_copies.clear()
        await asyncio.gather(*(site.close() for site in sites))

    @staticmethod
    async def _start(site: Site, first_copy: asyncio.Future[None] | None) -> None:
        assert site.server
        if first_copy:
            # A server that cannot start at all is tried once, and gives one error.
            await asyncio.shield(first_copy)
        try:
            await site.server.start()
        except Problem as problem:
            again = "Its first copy started well. If the app can only run once at a time, add `per: run` to server."
            raise NotStarted(problem, site.server, again if first_copy else problem.hint) from None
