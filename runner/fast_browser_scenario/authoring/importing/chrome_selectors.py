"""From the alternative selectors of a Chrome Recorder step to the target that reads best."""

import re
from collections.abc import Collection, Sequence

from ...core.passwords import names_a_password
from ...core.targets import ROLES
from ..draft import Spot, WrittenTarget, nested
from ..yaml_writer import literal
from .conversion import NoCounterpart, own_part

Selector = str | list[str]
"""A list leads from an ancestor or a shadow host down to the element."""

# The recorder cuts a longer text down to the shortest start that is unique, and never below this length.
_SHORTEST_CUT_TEXT = 12
_ARIA = re.compile(r"""aria/(?P<name>.*?)(?:\[role=["'](?P<role>\w+)["']\])?""", re.DOTALL)
_DECORATION = ("generic", "image", "img", "none", "paragraph", "strong", "emphasis")
_TEST_ID = re.compile(r"""\[data-testid=["']?([\w -]+)["']?\]""")


def spot_for(selectors: Sequence[Selector], typed: Collection[str]) -> Spot:
    """Prefer the accessible name, then the text, then CSS.

    `typed` holds the values typed anywhere in the recording: a field's "text" is its value, even a password's.
    """
    chains = _chains(selectors)
    if named := next(filter(None, (_by_name(chain) for chain in chains if chain[-1].startswith("aria/"))), None):
        return named
    technical = [chain for chain in chains if not any(part.startswith(("aria/", "text/")) for part in chain)]
    fallback = _by_selector(min(technical, key=lambda chain: chain[-1].startswith("xpath/"))) if technical else None
    texts = [chain[-1].removeprefix("text/").strip() for chain in chains if chain[-1].startswith("text/")]
    text = next((text for text in texts if not any(value.startswith(text) for value in typed)), None)
    if text and (fallback is None or len(text) < _SHORTEST_CUT_TEXT - 1):
        return Spot(literal(text))
    if fallback is None:
        raise NoCounterpart("none of its selectors can be written as a target")
    return Spot({"first_of": [literal(text), fallback]} if text else fallback)


def is_password_field(selectors: Sequence[Selector]) -> bool:
    ends = [chain[-1] for chain in _chains(selectors) if not chain[-1].startswith("text/")]
    return names_a_password(end if end.startswith("aria/") else own_part(end) for end in ends)


def _chains(selectors: Sequence[Selector]) -> list[list[str]]:
    chains = ([selector] if isinstance(selector, str) else selector for selector in selectors)
    return [chain for chain in chains if chain and all(part.strip() for part in chain)]


def _by_name(chain: list[str]) -> Spot | None:
    parts = [_ARIA.fullmatch(part) for part in chain]
    pairs = [(part["name"].strip(), part["role"]) for part in parts if part]
    if len(pairs) < len(parts):
        return None
    # A click on a button's icon is a click on the button.
    while pairs and not pairs[-1][0] and pairs[-1][1] in (*_DECORATION, None):
        pairs.pop()
    if not pairs or not pairs[-1][0]:
        return None
    *ancestors, own = pairs
    # A name alone does not say what an ancestor is, so only one with a role can be looked in.
    if not all(role in ROLES and role not in _DECORATION for _, role in ancestors):
        return None
    inside = None
    for name, role in ancestors:
        inside = nested(_named(name, role), inside)
    return Spot(_named(*own), inside)


def _named(name: str, role: str | None) -> WrittenTarget:
    if not name:
        return {"role": role}
    return {str(role): literal(name)} if role in ROLES and role not in _DECORATION else literal(name)


def _by_selector(chain: list[str]) -> WrittenTarget | None:
    target = None
    for part in chain:
        if part.startswith("xpath/"):
            own = {"xpath": literal(part.removeprefix("xpath/"))}
        elif test_id := _TEST_ID.fullmatch(part):
            own = {"test_id": test_id[1]}
        else:
            own = {"css": literal(part.removeprefix("pierce/"))}
        target = nested(own, target)
    return target
