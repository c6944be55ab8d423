"""Playwright's errors, since the layers above catch those and go by their words."""

from playwright.async_api import Error


class TimedOut(Error):
    @property
    def name(self) -> str:
        return "TimeoutError"


def closed() -> Error:
    return Error("Target page, context or browser has been closed")


def crashed() -> Error:
    return Error("Target crashed")


def document_gone() -> Error:
    return Error("Execution context was destroyed, by a navigation or because its frame was detached")
