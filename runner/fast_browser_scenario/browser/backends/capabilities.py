"""What each kind of browser cannot do. A run that needs such a thing is refused, and docs/support.md lists them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum

from ...core.codes import Code
from ...core.diagnostics import Problem


class Capability(StrEnum):
    """Something that not every browser has. The value is how a user asks for it."""

    ALLOWED_ORIGINS = "allowed_origins"
    HEADERS = "headers"
    HTTP_AUTH = "http_auth"
    PROFILE = "profile"
    OWN_PROCESS = "isolation: process"
    CAMERA = "permissions: camera"
    MICROPHONE = "permissions: microphone"
    MIDI = "permissions: midi"
    STORAGE_ACCESS = "permissions: storage-access"
    CLIPBOARD_READ = "permissions: clipboard-read"
    CLIPBOARD_WRITE = "permissions: clipboard-write"
    RECORD = "record"
    PROVE = "prove"
    REDIRECT_MOCK = "mock: an address that a server redirects to, or a service worker fetches"


class Unsupported(Problem):
    def __init__(self, capability: Capability, message: str, hint: str) -> None:
        super().__init__(Code.UNSUPPORTED, message, hint=hint)
        self.setting = capability.partition(":")[0]


@dataclass(frozen=True)
class Support:
    title: str
    lacks: Mapping[Capability, str]
    """With the reason for each."""
    remedy: str = "run this scenario with browser: chromium"

    def require(self, wanted: Collection[str]) -> None:
        """Raises Unsupported for the first that it lacks."""
        for capability, reason in self.lacks.items():
            if capability in wanted:
                message = f"{capability} does not work in {self.title}: {reason}"
                raise Unsupported(capability, message, f"leave that out, or {self.remedy}")


_NO_SUCH_PERMISSION = "it cannot be granted there"
_WITHOUT_DEVTOOLS = {
    Capability.ALLOWED_ORIGINS: "a redirect to another site could not be stopped",
    Capability.HEADERS: "they would follow a redirect to another site",
    Capability.HTTP_AUTH: "the password would follow a redirect to another site",
    Capability.MIDI: _NO_SUCH_PERMISSION,
    Capability.STORAGE_ACCESS: _NO_SUCH_PERMISSION,
    Capability.RECORD: "it does not tell what is done with its address bar and its dialogs",
    Capability.REDIRECT_MOCK: "Playwright lets those pass there, so the real address gets the request",
}
_MAY_BE_SHARED = "it would apply to everyone who uses that browser"

CHROMIUM = Support("Chromium", {})
FIREFOX = Support(
    "Firefox", {**_WITHOUT_DEVTOOLS, Capability.PROVE: "it hides what a request sends, so two writes look alike"}
)
WEBKIT = Support(
    "WebKit",
    _WITHOUT_DEVTOOLS
    | dict.fromkeys([Capability.CAMERA, Capability.MICROPHONE, Capability.CLIPBOARD_WRITE], _NO_SUCH_PERMISSION),
)
REMOTE = Support(
    "a remote browser",
    {
        Capability.ALLOWED_ORIGINS: _MAY_BE_SHARED,
        Capability.HEADERS: _MAY_BE_SHARED,
        Capability.PROFILE: "a profile is a folder on this machine",
        Capability.OWN_PROCESS: "that browser is started by someone else",
        **dict.fromkeys([Capability.CAMERA, Capability.MICROPHONE], "the stand-in device is set as a browser starts"),
    },
    remedy="run this scenario without --connect",
)
REMOTE_FIREFOX = Support(
    "a remote Firefox",
    dict.fromkeys([Capability.CLIPBOARD_READ, Capability.CLIPBOARD_WRITE], "Firefox takes it only as it starts"),
    remedy=REMOTE.remedy,
)


def support_of(browser: str) -> Support:
    return {"firefox": FIREFOX, "webkit": WEBKIT}.get(browser, CHROMIUM)


def remote_support_of(browser: str) -> list[Support]:
    """What it lacks besides, when someone else runs it."""
    return [REMOTE, REMOTE_FIREFOX] if browser == "firefox" else [REMOTE]
