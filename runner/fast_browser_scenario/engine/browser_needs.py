"""What a run's settings ask of its browser."""

from ..browser.backends.capabilities import Capability
from ..browser.backends.interface import Device
from ..browser.launch.discovery import engine_of
from ..browser.launch.options import LaunchOptions
from ..core.origins import ANYWHERE
from ..spec.settings import Settings

SLOW_START_SECONDS = 60.0
"""The default time to start for Firefox, WebKit and a remote browser, which take many times as long as Chromium."""


def launch_options(settings: Settings, is_matrix_cell: bool, is_remote: bool) -> LaunchOptions:
    starts_slowly = is_remote or engine_of(settings.browser) != "chromium"
    has_own_time = "browser" in settings.timeouts.model_fields_set
    return LaunchOptions(
        settings.browser,
        settings.headless,
        SLOW_START_SECONDS if starts_slowly and not has_own_time else settings.timeouts.browser,
        by_name_only=is_matrix_cell and settings.browser != "chromium",
        device=Device(settings.theme, settings.viewport.touch, frozenset(granted_permissions(settings))),
        fake_media=not {"camera", "microphone"}.isdisjoint(settings.permissions),
    )


def granted_permissions(settings: Settings) -> list[str]:
    return [*settings.permissions, *(["geolocation"] if settings.geolocation else [])]


def needed_capabilities(settings: Settings) -> list[str]:
    asked = {
        Capability.ALLOWED_ORIGINS: ANYWHERE not in settings.allowed_origins,
        Capability.HEADERS: bool(settings.headers),
        Capability.HTTP_AUTH: bool(settings.http_auth),
        Capability.PROFILE: bool(settings.profile),
        Capability.OWN_PROCESS: settings.isolation == "process",
    }
    return [*(each for each in asked if asked[each]), *(f"permissions: {name}" for name in settings.permissions)]
