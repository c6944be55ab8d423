"""What a page or worker logs and throws, as the events `console` and `weberror`."""

import re
from dataclasses import dataclass

from .connection import Message, Session
from .emitter import Emitter

_FIRST_STACK_LINE = re.compile(r"^    at", re.MULTILINE)


@dataclass(frozen=True)
class ConsoleMessage:
    type: str
    text: str
    location: dict[str, str]


@dataclass(frozen=True)
class Thrown:
    name: str
    message: str
    stack: str


@dataclass(frozen=True)
class WebError:
    error: Thrown


def report_console(session: Session, context: Emitter) -> None:
    """Only errors, since nothing reads the rest."""

    def called(event: Message) -> None:
        # With no context, it is a message from before the session, told again.
        if event["type"] in ("error", "assert") and event["executionContextId"]:
            caller: Message = next(iter(event.get("stackTrace", {}).get("callFrames", [])), {})
            text = " ".join(map(_in_words, event["args"]))
            context.emit("console", ConsoleMessage(event["type"], text, {"url": caller.get("url", "")}))

    def logged(event: Message) -> None:
        entry = event["entry"]
        if entry["level"] == "error" and entry["source"] != "worker":  # A worker's own session tells of its lines.
            context.emit("console", ConsoleMessage("error", entry["text"], {"url": entry.get("url", "")}))

    session.on("Runtime.consoleAPICalled", called)
    session.on("Log.entryAdded", logged)


def report_exceptions(session: Session, context: Emitter) -> None:
    def thrown(event: Message) -> None:
        context.emit("weberror", WebError(_thrown(event["exceptionDetails"])))

    session.on("Runtime.exceptionThrown", thrown)


def _thrown(details: Message) -> Thrown:
    value = details.get("exception")
    whole = (value.get("description") or _in_words(value)) if value else details["text"]
    stack = _FIRST_STACK_LINE.search(whole)
    heading = whole[: stack.start()].removesuffix("\n") if stack else whole
    name, colon, message = heading.partition(": ")
    if not colon:
        name, message = "", heading
    own_name = _members(value or {}).get("name")
    return Thrown(own_name or name, message, whole if stack else "")


def _in_words(value: Message) -> str:
    if value["type"] == "string":
        return str(value["value"])
    if value["type"] == "boolean":
        return str(value["value"]).lower()
    if value.get("description") == "Object" and "preview" in value:
        return "{" + ", ".join(f"{name}: {text}" for name, text in _members(value).items()) + "}"
    if value.get("subtype") == "array" and "preview" in value:
        return "[" + ", ".join(text for name, text in _members(value).items() if name.isdigit()) + "]"
    return str(value.get("description") or value.get("subtype") or value["type"])


def _members(value: Message) -> dict[str, str]:
    return {each["name"]: each.get("value", "undefined") for each in value.get("preview", {}).get("properties", [])}
