"""The browser's own alert, confirm and prompt boxes, as the event `dialog`."""

from .connection import Message, Session
from .emitter import Emitter


class Dialog:
    def __init__(self, session: Session, event: Message) -> None:
        self._session = session
        self.type: str = event["type"]
        self.message: str = event["message"]
        self.default_value: str = event.get("defaultPrompt", "")

    async def accept(self, answer: str) -> None:
        await self._session.send("Page.handleJavaScriptDialog", {"accept": True, "promptText": answer})

    async def dismiss(self) -> None:
        await self._session.send("Page.handleJavaScriptDialog", {"accept": False})


def report_dialogs(session: Session, context: Emitter) -> None:
    def opened(event: Message) -> None:
        if context.listeners("dialog"):
            context.emit("dialog", Dialog(session, event))
        else:  # Between two runs, nothing may hold the page up.
            session.tell("Page.handleJavaScriptDialog", {"accept": event["type"] == "beforeunload"})

    session.on("Page.javascriptDialogOpening", opened)
