"""The box in which a person would choose files, as a tab's event `filechooser`. It is held back only while awaited."""

from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from playwright.async_api import Error

from .connection import Message, Session
from .frames import Handle

if TYPE_CHECKING:
    from .page import Page


@dataclass(frozen=True)
class FileChooser:
    element: Handle


def intercept_file_choosers(page: "Page") -> None:
    """To be called whenever the tab's listeners for them have changed."""
    for session in {frame.session for frame in page.frames}:
        session.tell("Page.setInterceptFileChooserDialog", {"enabled": bool(page.listeners("filechooser"))})


def report_file_choosers(session: Session, page: "Page") -> None:
    async def opened(event: Message) -> None:
        frame = page.tree.by_id.get(event["frameId"])
        if frame and "backendNodeId" in event:  # One that a script opens with `showOpenFilePicker` has no field.
            with suppress(Error):  # The field's document has gone.
                found = await session.send("DOM.resolveNode", {"backendNodeId": event["backendNodeId"]})
                page.emit("filechooser", FileChooser(Handle(frame, session, found["object"])))

    session.on("Page.fileChooserOpened", opened)
    if page.listeners("filechooser"):
        intercept_file_choosers(page)
