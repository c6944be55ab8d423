"""Telling a popup from another site's frame. Chrome's Recorder names both by their address, and says no more."""

import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from ..draft import WrittenTarget, site_of
from ..yaml_writer import literal
from .chrome_format import RecordedStep

_ONLY_IN_A_TAB = ("setViewport", "navigate", "close")
_LINK = re.compile(r"""\[role=["']link["']\]$|(^|[\s>/])a([.#:\[][^\s>/]*)?$""")


def may_be_frame(target: str, page_url: str) -> bool:
    """A frame of the page's own site belongs to the page's target, and is never named like this."""
    return bool(site_of(target) and site_of(page_url)) and _site(target) != _site(page_url)


def acts_like_a_tab(steps: Sequence[RecordedStep], start: int) -> bool:
    """Whether a link led to the target of this step, or something is done there that only a tab can do."""
    before = steps[start - 1]
    ends = (each if isinstance(each, str) else each[-1] for each in before.selectors if each)
    if before.type == "click" and not before.asserted_events and any(map(_LINK.search, ends)):
        return True
    addresses = {steps[start].target}
    for step in steps[start:]:
        if step.target in addresses:
            if step.type in _ONLY_IN_A_TAB:
                return True
            addresses.update(event.url for event in step.asserted_events)
    return False


def frame_with_address(url: str) -> WrittenTarget:
    """Without the query, which often holds a token that changes."""
    start = f"{site_of(url)}{urlsplit(url).path.rstrip('/')}".replace("\\", "\\\\").replace('"', '\\"')
    return {"frame": {"css": literal(f'iframe[src^="{start}"]')}}


def _site(url: str) -> list[str]:
    return (urlsplit(url).hostname or "").split(".")[-2:]
