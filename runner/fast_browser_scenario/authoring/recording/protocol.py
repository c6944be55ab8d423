# mypy: disable-error-code="empty-body"
"""What Python asks the recorder's script, declared as in `browser/reading/protocol.py`.

What the script sends unasked is `transcript.Message`.
"""

from typing import Any

from ...browser.reading.calls import Script

recorder = Script()


@recorder.command
def show_state(*, recording: bool, bar: bool, pointing: bool, status: str) -> None:
    """Whether to listen, whether there is a bar, and what it shows."""


@recorder.command
def frame_target(*, frame: Any) -> dict[str, Any]:
    """How a scenario would write this iframe element after `in`."""
