"""Setting up the session with a tab, an out-of-process frame or a worker, while that waits to run its first script."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from playwright.async_api import Error

from .connection import Message, Session
from .console import report_console, report_exceptions
from .dialogs import report_dialogs
from .emitter import in_background
from .emulation import Commands
from .file_choosers import report_file_choosers
from .network import Network

if TYPE_CHECKING:
    from .context import BrowserContext
    from .page import Page

_WATCHING: Commands = {
    "Runtime.enable": {},
    # V8 would record a deep stack for every Error, and a development build of React makes one for each element. The
    # first frame says which script wrote a console message. The `stack` of an Error is not affected.
    "Runtime.setMaxCallStackSizeToCapture": {"size": 1},
    # No answer's body is ever read, so the browser need not keep copies.
    "Network.enable": {"maxTotalBufferSize": 0, "maxResourceBufferSize": 0},
}
_RUN = "Runtime.runIfWaitingForDebugger"


async def start_documents(page: "Page", session: Session, more: Commands) -> dict[str, Message]:
    """For a tab's own session, or a frame's. Gives each command's reply."""
    context, options = page.context, page.context.options
    page.tree.listen(session)
    page.network.listen(session)
    for report in (report_console, report_exceptions, report_dialogs):
        report(session, context)
    report_file_choosers(session, page)
    session.on("Page.windowOpen", lambda event: page.window_features.append(event["windowFeatures"]))
    session.on("Inspector.targetCrashed", lambda _: page.crashed(session))
    context.document_sessions.add(session)
    session.on("end", context.document_sessions.discard)
    commands = {"Page.enable": {}, "Log.enable": {}, **_WATCHING, **more, **options.for_frame()}
    replies = [session.send(*command) for command in commands.items()]
    shared = [_unless_set_already(session.send(*command)) for command in options.for_process().items()]
    for source in context.init_scripts:
        script = {"source": source, "runImmediately": True}
        replies.append(session.send("Page.addScriptToEvaluateOnNewDocument", script))
    session.on_attached(partial(_adopt, page))
    return dict(zip(commands, await asyncio.gather(*replies, *shared, session.send(_RUN)), strict=False))


async def _unless_set_already(reply: Awaitable[Message]) -> Message:
    try:
        return await reply
    except Error as error:
        if "already in effect" not in error.message:
            raise
        return {}


def start_service_worker(context: "BrowserContext", session: Session) -> None:
    Network(context, None).listen(session)
    report_console(session, context)
    session.on("Inspector.targetReloadedAfterCrash", lambda _: session.tell(_RUN))  # It was stopped, and starts again.
    _tell(session, {**_WATCHING, **context.options.for_worker(), **context.options.for_process(), _RUN: {}})


def _adopt(page: "Page", session: Session, target: Message) -> bool:
    if target["type"] == "iframe":
        page.tree.place(target["targetId"], target.get("parentFrameId"), session)
        in_background(_start_frame(page, session))
    elif target["type"] == "worker":
        page.network.listen(session, page.tree.by_id.get(target.get("parentFrameId", ""), page.main_frame))
        report_console(session, page.context)
        report_exceptions(session, page.context)
        session.on_attached(partial(_adopt, page))
        _tell(session, {**_WATCHING, **page.context.options.for_worker(), _RUN: {}})
    return target["type"] in ("iframe", "worker")


async def _start_frame(page: "Page", session: Session) -> None:
    with suppress(Error):  # The frame has gone.
        await start_documents(page, session, {})


def _tell(session: Session, commands: Commands) -> None:
    for command in commands.items():
        session.tell(*command)
