"""Comparing and picking from JSON, without showing its values."""

import json
from typing import Annotated, Any

from pydantic import AfterValidator

from ..core.fields import Json, Matches, sound_regex
from ..core.templates import Filled
from ..core.words import holds_text


def _pattern_in(wanted: Any) -> str | None:
    if isinstance(wanted, dict) and list(wanted) == ["matches"] and isinstance(wanted["matches"], str | int | float):
        return as_text(wanted["matches"])
    return None


def _with_sound_patterns(wanted: Any) -> Any:
    if (pattern := _pattern_in(wanted)) is not None:
        sound_regex(pattern)
    elif isinstance(wanted, dict | list):
        for item in wanted.values() if isinstance(wanted, dict) else wanted:
            _with_sound_patterns(item)
    return wanted


JsonSubset = Annotated[Json, AfterValidator(_with_sound_patterns)]


def difference(wanted: Any, actual: Any, path: str = "") -> str | None:
    """Where `wanted` is not a subset of `actual`, or None. Each wanted item of a list needs an item of its own."""
    where = path or "the top"
    if (pattern := _pattern_in(wanted)) and not isinstance(actual, dict):
        return None if holds_text(as_text(actual), Matches(matches=pattern)) else f"{where} does not fit the pattern"
    if isinstance(wanted, dict) and isinstance(actual, dict):
        for key, value in wanted.items():
            inner = f"{path}.{key}".lstrip(".")
            if found := f"{inner} is missing" if key not in actual else difference(value, actual[key], inner):
                return found
        return None
    if isinstance(wanted, list) and isinstance(actual, list):
        return _list_difference(wanted, actual, where)
    # A variable is always text, so it may stand for a number or an answer.
    if isinstance(wanted, Filled) and wanted.values and not isinstance(actual, dict | list):
        return None if wanted == as_text(actual) else f"{where} has another value"
    if _kind(wanted) != _kind(actual):
        return f"{where} is {_kind(actual)}, not {_kind(wanted)}"
    return None if wanted == actual else f"{where} has another value"


def _list_difference(wanted: list[Any], actual: list[Any], where: str) -> str | None:
    if actual and not wanted:
        return f"{where} is not empty"
    owners: dict[int, int] = {}

    def place(index: int, tried: set[int]) -> bool:
        for at, item in enumerate(actual):
            if at not in tried and difference(wanted[index], item) is None:
                tried.add(at)
                if at not in owners or place(owners[at], tried):
                    owners[at] = index
                    return True
        return False

    stuck = next((index for index in range(len(wanted)) if not place(index, set())), None)
    return None if stuck is None else f"none of the {len(actual)} items at {where} fits wanted item {stuck + 1}"


def pick(data: Any, path: str) -> Any:
    """The value at `tasks.0.id` or `tasks[0].id`. Raises LookupError."""
    for key in filter(None, path.replace("[", ".").replace("]", "").removeprefix("$").split(".")):
        if isinstance(data, list) and key.lstrip("-").isdecimal():
            data = data[int(key)]
        elif isinstance(data, dict):
            data = data[key]
        else:
            raise LookupError(key)
    return data


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def texts_in(data: Any) -> list[str]:
    if isinstance(data, dict | list):
        return [text for item in (data.values() if isinstance(data, dict) else data) for text in texts_in(item)]
    return [data] if isinstance(data, str) else []


def _kind(value: Any) -> str:
    kinds = {bool: "true or false", str: "text", int: "a number", float: "a number", list: "a list", dict: "an object"}
    return next((name for kind, name in kinds.items() if isinstance(value, kind)), "null")
