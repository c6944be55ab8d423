"""From a Selenium IDE locator, and the alternatives recorded with it, to the target that reads best."""

import json
import re
from collections.abc import Sequence

from ...core.passwords import names_a_password
from ..draft import WrittenTarget
from .conversion import NoCounterpart, own_part

_PLAIN_ID = re.compile(r"[A-Za-z_][\w-]*")
_INNER_TEXT = re.compile(r"xpath=//(?!html|body|select|textarea)\w+\[contains\(\., ?'([^'\n\\]{1,80})'\)\]")
_ATTRIBUTE_NAME = re.compile(r"xpath=//input\[@(?:value|placeholder)='([^']+)'\]")


def exact_target(locator: str, recorded: Sequence[str] = ()) -> WrittenTarget:
    """What the locator itself finds. Selenium takes the first match, so `nth` is added where there may be more."""
    kind, _, text = ("xpath", "", locator) if locator.startswith("//") else locator.partition("=")
    # The recorder only offers a selector that it found to be unique.
    first = {} if locator in recorded else {"nth": 1}
    match kind:
        case _ if not text:
            pass
        case "id":
            return {"css": f"#{text}" if _PLAIN_ID.fullmatch(text) else f"[id={_quoted(text)}]"}
        case "name":
            return {"css": f"[name={_quoted(text)}]", "nth": 1}
        case "css":
            return {"css": text, **({} if text[0] == "#" and _PLAIN_ID.fullmatch(text[1:]) else first)}
        case "xpath":
            return {"xpath": text, **first}
        case "link" | "linkText":
            return {"link": text, "nth": 1}
        case "partialLinkText" if '"' not in text:
            return {"xpath": f'//a[contains(., "{text}")]', "nth": 1}
    raise NoCounterpart("its locator cannot be written as a target")


def readable_target(locator: str, recorded: Sequence[str]) -> WrittenTarget:
    """For an action: the element's words first, if the recording holds them. They may not be unique."""
    exact = exact_target(locator, recorded)
    # Alternatives that do not include the locator are left over from before somebody edited it.
    if locator not in recorded or "link" in exact:
        return exact
    for alternative in recorded:
        if alternative.startswith(("link=", "linkText=")):
            return exact_target(alternative)
    for alternative in recorded:
        found = _INNER_TEXT.fullmatch(alternative) or _ATTRIBUTE_NAME.fullmatch(alternative)
        if found and found[1].strip():
            return {"first_of": [found[1].strip(), exact]}
    return exact


def any_match(target: WrittenTarget) -> WrittenTarget:
    """For `see` and `not_see`, which speak of all matches."""
    return {key: value for key, value in target.items() if key != "nth"} if isinstance(target, dict) else target


def is_password_field(locators: Sequence[str]) -> bool:
    return names_a_password(own_part(locator) for locator in locators)


def is_option(locators: Sequence[str]) -> bool:
    return any(re.match(r"(css=)?option\b", own_part(locator)) for locator in locators)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
