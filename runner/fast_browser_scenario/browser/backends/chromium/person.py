"""What a person does with the address bar, the Reload button and dialogs, for the recorder."""

from typing import Any

from playwright.async_api import CDPSession

from ....core.addresses import is_whole
from ..interface import PersonListener


async def watch_person(session: CDPSession, listener: PersonListener) -> None:
    main_frame = (await session.send("Target.getTargetInfo"))["targetInfo"]["targetId"]
    is_requested_by_page = False

    def requested(event: dict[str, str]) -> None:
        nonlocal is_requested_by_page
        if event["frameId"] == main_frame and event["disposition"] == "currentTab":
            is_requested_by_page = True

    def started(event: dict[str, str]) -> None:
        nonlocal is_requested_by_page
        if event["frameId"] != main_frame:
            return
        if is_requested_by_page:
            is_requested_by_page = False
        elif event["navigationType"].startswith("reload"):
            listener.reloaded()
        elif event["navigationType"] == "differentDocument" and is_whole(event["url"]):
            listener.opened(event["url"])

    def answered(event: dict[str, Any]) -> None:
        listener.answered_dialog(event["result"], event["userInput"])

    session.on("Page.frameRequestedNavigation", requested)
    session.on("Page.frameStartedNavigating", started)
    session.on("Page.javascriptDialogClosed", answered)
    await session.send("Page.enable")
