"""A tab's frames, and running script in them. A frame of another site may have a session of its own."""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from playwright.async_api import Error

from .connection import Message, Session
from .errors import document_gone

if TYPE_CHECKING:
    from .page import Page


class Frame:
    def __init__(self, page: "Page", frame_id: str, parent: "Frame | None", session: Session) -> None:
        self.page, self.id, self.parent_frame, self.session = page, frame_id, parent, session
        self.url = ""
        self._children: list[Frame] = []
        self._is_detached = False
        self._world: str | None = None
        """The id of the place where its document's scripts run, while there is one."""
        if parent:
            parent._children.append(self)

    @property
    def child_frames(self) -> list["Frame"]:
        return list(self._children)

    def is_detached(self) -> bool:
        return self._is_detached

    async def evaluate(self, expression: str) -> Any:
        """It counts as a user's gesture."""
        return (await self._evaluate(expression, by_value=True)).get("value")

    async def evaluate_handle(self, expression: str) -> "Handle":
        return Handle(self, self.session, await self._evaluate(expression, by_value=False))

    async def frame_element(self) -> "Handle":
        parent = self.parent_frame
        if parent is None or self._is_detached:
            raise document_gone()
        owner = await parent.session.send("DOM.getFrameOwner", {"frameId": self.id})
        found = await parent.session.send("DOM.resolveNode", {"backendNodeId": owner["backendNodeId"]})
        return Handle(parent, parent.session, found["object"])

    async def _evaluate(self, expression: str, by_value: bool) -> Message:
        await self.page.until(lambda: self._world or self._is_detached)
        world = self._world
        if world is None:
            raise document_gone()
        options = {"uniqueContextId": world, "returnByValue": by_value, "awaitPromise": True, "userGesture": True}
        reply = self.session.send("Runtime.evaluate", {"expression": expression, **options})
        reply.add_done_callback(lambda _: self.page.wake())
        try:
            # The browser does not always answer for a document that has gone.
            await self.page.until(lambda: reply.done() or self._world != world)
            if not reply.done() or reply.exception():
                raise document_gone()
        finally:
            reply.cancel()
        return _result_of(reply.result())


@dataclass(frozen=True)
class Handle:
    """A value that stays in the page."""

    frame: Frame
    session: Session
    value: Message

    def as_element(self) -> "Handle | None":
        return self if self.value.get("subtype") == "node" else None

    async def content_frame(self) -> Frame | None:
        node = (await self.session.send("DOM.describeNode", {"objectId": self.value["objectId"]}))["node"]
        return self.frame.page.tree.by_id.get(node.get("frameId"))

    async def get_attribute(self, name: str) -> str | None:
        value: str | None = await self.evaluate(f"element => element.getAttribute({json.dumps(name)})")
        return value

    async def set_input_files(self, paths: Sequence[Path]) -> None:
        files = [str(path.resolve()) for path in paths]
        await self.session.send("DOM.setFileInputFiles", {"objectId": self.value["objectId"], "files": files})

    async def evaluate(self, function: str) -> Any:
        """The function gets the element."""
        itself = {"objectId": self.value.get("objectId")}
        call = {**itself, "functionDeclaration": function, "arguments": [itself], "returnByValue": True}
        return _result_of(await self.session.send("Runtime.callFunctionOn", call)).get("value")


def _result_of(reply: Message) -> Message:
    if "exceptionDetails" in reply:
        raise Error(reply["result"].get("description", "the page's script threw"))
    result: Message = reply["result"]
    return result


class FrameTree:
    """What a session says about a frame counts only while the frame is in that session's process."""

    def __init__(self, page: "Page", main_id: str, session: Session) -> None:
        self._page = page
        self.main = Frame(page, main_id, None, session)
        self.by_id = {main_id: self.main}

    def in_order(self, frame: Frame) -> list[Frame]:
        return [frame, *(each for child in frame.child_frames for each in self.in_order(child))]

    def listen(self, session: Session) -> None:
        session.on("Page.frameAttached", lambda event: self.place(event["frameId"], event["parentFrameId"], session))
        session.on("Page.frameDetached", partial(self._detached, session))
        session.on("Page.frameNavigated", partial(self._navigated, session))
        session.on("Page.navigatedWithinDocument", partial(self._navigated_within, session))
        session.on("Runtime.executionContextCreated", partial(self._world_made, session))
        session.on("Runtime.executionContextDestroyed", partial(self._worlds_ended, session))
        session.on("Runtime.executionContextsCleared", partial(self._worlds_ended, session))
        session.on("end", self._session_ended)

    def place(self, frame_id: str, parent_id: str | None, session: Session) -> None:
        """A new frame, or one that has moved to another process."""
        if frame := self.by_id.get(frame_id):
            frame.session, frame._world = session, None
            self._remove_children(frame)
            self._page.wake()
        elif parent := self.by_id.get(parent_id or ""):
            frame = self.by_id[frame_id] = Frame(self._page, frame_id, parent, session)
            self._page.emit("frameattached", frame)

    def _own(self, session: Session, frame_id: str) -> Frame | None:
        frame = self.by_id.get(frame_id)
        return frame if frame and frame.session is session else None

    def _detached(self, session: Session, event: Message) -> None:
        if frame := self._own(session, event["frameId"]):
            (self._remove_children if event["reason"] == "swap" else self._remove)(frame)

    def _navigated(self, session: Session, event: Message) -> None:
        facts = event["frame"]
        if frame := self._own(session, facts["id"]):
            self._remove_children(frame)
            frame.url = facts["url"] + facts.get("urlFragment", "")
            self._page.arrived(frame, facts["loaderId"])

    def _navigated_within(self, session: Session, event: Message) -> None:
        if frame := self._own(session, event["frameId"]):
            frame.url = event["url"]
            self._page.arrived(frame, None)

    def _world_made(self, session: Session, event: Message) -> None:
        facts = event["context"].get("auxData", {})
        if facts.get("isDefault") and (frame := self._own(session, facts["frameId"])):
            frame._world = event["context"]["uniqueId"]
            self._page.wake()

    def _worlds_ended(self, session: Session, event: Message) -> None:
        """An event that names none is about all."""
        for frame in self.by_id.values():
            if frame.session is session and event.get("executionContextUniqueId", frame._world) == frame._world:
                frame._world = None
        self._page.wake()

    async def _session_ended(self, session: Session) -> None:
        for frame in [each for each in self.by_id.values() if each.session is session and each.parent_frame]:
            if frame.parent_frame:
                # The frame may be moving back into its parent's process, which says so before it answers this.
                await asyncio.gather(frame.parent_frame.session.send("Page.enable"), return_exceptions=True)
            if self._own(session, frame.id):
                self._remove(frame)

    def _remove_children(self, frame: Frame) -> None:
        for child in frame.child_frames:
            self._remove(child)

    def _remove(self, frame: Frame) -> None:
        self._remove_children(frame)
        del self.by_id[frame.id]
        frame._is_detached, frame._world = True, None
        if frame.parent_frame:
            frame.parent_frame._children.remove(frame)
        self._page.network.give_up_requests_of(frame)
        self._page.wake()
