"""The DevTools protocol over one socket: JSON messages, each ended by a NUL."""

import asyncio
import itertools
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

from playwright.async_api import Error

from .emitter import Emitter, Listener, in_background
from .errors import closed

Message = dict[str, Any]

_EVENT = b'{"method":"'


class Connection(asyncio.Protocol):
    def __init__(self) -> None:
        self.sessions: dict[str, Session] = {}
        self.heard: set[bytes] = set()
        """The events that anyone listens to. About half of all are others, and those are never parsed."""
        self.root = Session(self, "")
        self._ids = itertools.count(1)
        self._unfinished: list[bytes] = []

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, _: Exception | None) -> None:
        for session in list(self.sessions.values()):
            session.end()

    def close(self) -> None:
        self._transport.abort()

    def write(self, session_id: str, method: str, parameters: Message | None) -> int:
        """Gives the id that the reply will have."""
        command: Message = {"id": next(self._ids), "method": method, "params": parameters or {}}
        if session_id:
            command["sessionId"] = session_id
        if not self._transport.is_closing():
            self._transport.write(json.dumps(command).encode() + b"\0")
        return int(command["id"])

    def data_received(self, data: bytes) -> None:
        *whole, rest = data.split(b"\0")
        if whole:
            whole[0] = b"".join([*self._unfinished, whole[0]])
            self._unfinished.clear()
        self._unfinished.append(rest)
        for text in whole:
            if text.startswith(_EVENT) and text[len(_EVENT) : text.index(b'"', len(_EVENT))] not in self.heard:
                continue
            message = json.loads(text.decode(errors="replace"))
            if session := self.sessions.get(message.get("sessionId", "")):
                session.receive(message)


class Session(Emitter):
    """With the browser itself, or with one tab, out-of-process frame or worker. It emits `end` last."""

    def __init__(self, connection: Connection, session_id: str, parent: "Session | None" = None) -> None:
        super().__init__()
        self.connection, self.id, self._parent = connection, session_id, parent
        self._replies: dict[int, asyncio.Future[Message]] = {}
        self._refusal: Callable[[], Exception] | None = None
        connection.sessions[session_id] = self

    @property
    def is_open(self) -> bool:
        return self.id in self.connection.sessions

    def on(self, event: str, listener: Listener) -> None:
        self.connection.heard.add(event.encode())
        super().on(event, listener)

    def send(self, method: str, parameters: Message | None = None) -> asyncio.Future[Message]:
        """The command goes out at once, so several that are awaited together keep their order."""
        reply: asyncio.Future[Message] = asyncio.get_running_loop().create_future()
        if self._refusal:
            reply.set_exception(self._refusal())
        else:
            self._replies[self.connection.write(self.id, method, parameters)] = reply
        return reply

    def tell(self, method: str, parameters: Message | None = None) -> None:
        """For a command whose reply does not matter, even if it is an error."""
        if not self._refusal:
            self.connection.write(self.id, method, parameters)

    def receive(self, message: Message) -> None:
        if "method" in message:
            try:
                self.emit(message["method"], message.get("params", {}))
            except Exception as error:
                self._fail(error)
        elif (reply := self._replies.pop(message.get("id", 0), None)) and not reply.done():
            if "error" in message:
                reply.set_exception(Error(f"Protocol error: {message['error']['message']}"))
            else:
                reply.set_result(message["result"])

    def _fail(self, error: Exception) -> None:
        """A listener that failed may have missed a page's error, so its tab must not go on as if all were well."""
        self.refuse(lambda: error)
        if self._parent and self._parent is not self.connection.root:
            self._parent._fail(error)

    def refuse(self, refusal: Callable[[], Exception]) -> None:
        """Fail the commands that are waiting, and all later ones."""
        self._refusal = refusal
        waiting, self._replies = self._replies, {}
        for reply in waiting.values():
            if not reply.done():
                reply.set_exception(refusal())

    def end(self) -> None:
        if self.connection.sessions.pop(self.id, None):
            self.refuse(closed)
            self.emit("end", self)

    def on_attached(self, adopt: Callable[["Session", Message], bool]) -> None:
        """Offer `adopt` each target that the browser attaches to this session. One that it turns down is let go."""
        children: set[Session] = set()

        def attached(event: Message) -> None:
            child = Session(self.connection, event["sessionId"], parent=self)
            children.add(child)
            child.on("end", children.discard)
            if not adopt(child, event["targetInfo"]):
                in_background(let_go(child, event["targetInfo"]["type"]))

        async def let_go(child: Session, kind: str) -> None:
            with suppress(Error):  # It has ended.
                # Detached sooner, it would wait for ever. A service worker has another session, which starts it.
                if kind != "service_worker":
                    await child.send("Runtime.runIfWaitingForDebugger")
                await self.send("Target.detachFromTarget", {"sessionId": child.id})

        def detached(event: Message) -> None:
            if child := self.connection.sessions.get(event["sessionId"]):
                child.end()

        def ended(_: Session) -> None:
            for child in list(children):
                child.end()

        self.on("Target.attachedToTarget", attached)
        self.on("Target.detachedFromTarget", detached)
        self.on("end", ended)
        # Each new target waits, so that it is set up before any of its script runs.
        self.tell("Target.setAutoAttach", {"autoAttach": True, "waitForDebuggerOnStart": True, "flatten": True})
