"""Which browser a run wants."""

from dataclasses import dataclass, field

from ..backends.interface import Device

_GRANTED_AS_FIREFOX_STARTS = ("clipboard-read", "clipboard-write", "camera", "microphone")


@dataclass(frozen=True)
class LaunchOptions:
    name: str
    headless: bool
    timeout: float
    by_name_only: bool = False
    """For a cell of a matrix of browsers, which one `--browser-path` must not stand in for."""
    device: Device = field(default_factory=Device)
    fake_media: bool = False
    """A camera and a microphone that need no hardware, in place of the machine's own."""
    sandbox: bool = False
    is_direct: bool = False
    """Whether our own client drives it, and not Playwright."""

    def context_permissions(self, permissions: list[str]) -> list[str]:
        """Without those that the browser was given as it started, and would not know by name."""
        return [each for each in permissions if self.name != "firefox" or each not in _GRANTED_AS_FIREFOX_STARTS]

    @property
    def serves_one_run(self) -> bool:
        """At a time. In Mozilla's Firefox, runs would take the focus from each other, and share their downloads."""
        return self.name == "firefox"

    @property
    def sharing_key(self) -> object:
        """Runs with the same key can share a browser. Only Firefox takes its device when it starts."""
        device = self.device if self.name == "firefox" else None
        return self.name, self.headless, self.by_name_only, self.fake_media, self.is_direct, device
