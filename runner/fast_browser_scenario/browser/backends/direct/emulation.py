"""The commands that give a tab, frame or worker the settings of its context."""

import re
from dataclasses import dataclass

from .connection import Message

Commands = dict[str, Message]

# The fonts that Playwright chooses on Linux, so that a page is laid out alike under both drivers.
_FONTS = {
    **{"standard": "Times New Roman", "serif": "Times New Roman", "sansSerif": "Arial", "fixed": "Monospace"},
    **{"cursive": "Comic Sans MS", "fantasy": "Impact"},
}


@dataclass(frozen=True)
class ContextOptions:
    """Named as Playwright names them."""

    viewport: dict[str, int]
    has_touch: bool = False
    color_scheme: str = "light"
    locale: str = "en-US"
    timezone_id: str = "UTC"
    geolocation: dict[str, float] | None = None
    ignore_https_errors: bool = False

    def for_worker(self) -> Commands:
        return {"Emulation.setUserAgentOverride": {"userAgent": "", "acceptLanguage": self.locale}}

    def for_process(self) -> Commands:
        """A process has one of each, so they are refused when another of its tabs has set them."""
        return {
            "Emulation.setLocaleOverride": {"locale": self.locale},
            "Emulation.setTimezoneOverride": {"timezoneId": self.timezone_id},
        }

    def for_frame(self) -> Commands:
        media = {
            "prefers-color-scheme": self.color_scheme,
            **{"prefers-reduced-motion": "no-preference", "prefers-contrast": "no-preference", "forced-colors": "none"},
        }
        commands: Commands = {
            "Page.setFontFamilies": {"fontFamilies": _FONTS},
            "Emulation.setEmulatedMedia": {"features": [{"name": name, "value": media[name]} for name in media]},
        }
        if self.has_touch:
            commands["Emulation.setTouchEmulationEnabled"] = {"enabled": True}
        if self.ignore_https_errors:
            commands["Security.setIgnoreCertificateErrors"] = {"ignore": True}
        return self.for_worker() | commands

    def for_tab(self, size: dict[str, int], window: int) -> Commands:
        screen = {"screenWidth": size["width"], "screenHeight": size["height"], "deviceScaleFactor": 1}
        upright = {"mobile": False, "screenOrientation": {"angle": 0, "type": "landscapePrimary"}}
        return {
            "Emulation.setFocusEmulationEnabled": {"enabled": True},
            "Browser.setWindowBounds": {"windowId": window, "bounds": size},
            "Emulation.setDeviceMetricsOverride": {**size, **screen, **upright},
            **({"Emulation.setGeolocationOverride": self.geolocation} if self.geolocation else {}),
        }


def size_asked_for(window_features: list[str]) -> dict[str, int] | None:
    """By a call of `window.open`."""
    size = {side: int(pixels) for side, pixels in re.findall(r"\b(width|height)=(\d+)", ",".join(window_features))}
    return size if len(size) == 2 else None
