"""What does not fit a model's JSON Schema, in the words of someone who wrote the file."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema import ValidationError as SchemaError
from pydantic import BaseModel

from ..core.text import clip, listing
from .nodes import DataPath
from .schema import VARIABLE_PATTERN, Schema, schema_of
from .shaping import branches, main_type
from .spelling import squashed, suggestion
from .yaml_reader import ADD_QUOTES

_REFUSED = {
    "compose": "start the containers yourself and give base_url, or use server: with a command",
    "safari": "use webkit, which Safari is built on",
}
_KIND_NAMES = {
    "string": "text",
    "boolean": "true or false",
    "false": "false",
    "integer": "a whole number",
    "number": "a number",
    "array": "a list",
    "object": "a set of name: value lines",
}


@cache
def _validator(model: type[BaseModel]) -> Draft202012Validator:
    return Draft202012Validator(schema_of(model))


_Found = tuple[DataPath, bool, str, str | None]


@cache
def schema_mistakes(model: type[BaseModel], as_json: str) -> list[_Found]:
    """Cached by content, since a suite repeats most of its steps."""
    data = json.loads(as_json)
    if _validator(model).is_valid(data):
        return []
    described = schema_of(model, described=True)
    return [
        found for error in Draft202012Validator(described).iter_errors(data) for found in _explained(error, described)
    ]


def _explained(error: SchemaError, root: Schema) -> Iterator[_Found]:
    path = tuple(error.absolute_path)
    value: Any = error.instance
    schema: Any = error.schema
    name = next((f'"{clip(step, 60)}"' for step in reversed(path) if isinstance(step, str)), "this")
    if value is None:
        yield path, False, "", None  # the shaper has said that it is empty
    elif error.validator == "anyOf":
        yield from _closest_alternative(error, root, name)
    elif error.validator == "additionalProperties":
        for key in value:
            if key not in schema["properties"]:
                yield (*path, key), True, *_unknown(key, schema["properties"], f'unknown key "{clip(key, 60)}"')
    elif error.validator == "required":
        for key in schema["required"]:
            if key not in value:
                meaning = schema["properties"][key].get("description", "").partition("\n")[0]
                yield path, True, f'"{key}" is missing', f"add {key}: {meaning[:1].lower()}{meaning[1:]}"
    elif error.validator == "enum" and None in schema["enum"]:
        yield path, False, f"{name} takes no value", "remove what follows it"
    elif error.validator == "enum":
        choices = [str(choice) for choice in schema["enum"]]
        yield path, False, *_unknown(str(value), choices, f"this is not one of the choices for {name}")
    elif error.validator == "type" or schema.get("pattern") == error.validator_value == VARIABLE_PATTERN:
        yield path, False, *_wrong_kind(name, value, [schema])
    elif error.validator in ("minItems", "minProperties", "minLength") and not value:
        yield path, False, f"{name} is empty", "put at least one item in it"
    elif error.validator in _BOUNDS:
        yield path, False, f"{name} must be {_BOUNDS[str(error.validator)].format(error.validator_value)}", None
    else:
        yield path, False, f"{name} is not written as it should be", schema.get("description")


_BOUNDS = {
    "minimum": "at least {}",
    "maximum": "at most {}",
    "exclusiveMinimum": "more than {}",
    "exclusiveMaximum": "less than {}",
    "minItems": "at least {} items long",
    "maxItems": "at most {} items long",
    "maxLength": "at most {} characters long",
}


def _closest_alternative(error: SchemaError, root: Schema, name: str) -> Iterator[_Found]:
    """Only the alternative of the right kind, with the fewest errors, is worth a message."""
    schema: Any = error.schema
    kind = "array" if isinstance(error.instance, list) else "object" if isinstance(error.instance, dict) else None
    fitting = [
        [inner for inner in error.context or [] if inner.relative_schema_path[0] == index]
        for index, option in enumerate(schema["anyOf"])
        if any(_container(branch) == kind for branch in branches(option, root))
    ]
    # A false that only switches a setting off is not what a wrong value was meant as.
    if not fitting or (kind is None and {"type": "boolean", "const": False} in schema["anyOf"]):
        yield tuple(error.absolute_path), False, *_wrong_kind(name, error.instance, branches(schema, root))
        return
    for inner in min(fitting, key=len):
        yield from _explained(inner, root)


def _container(schema: Schema) -> str | None:
    return kind if (kind := main_type(schema)) in ("array", "object") else None


def _unknown(word: str, known: Any, message: str) -> tuple[str, str]:
    return refusal(word) or (message, suggestion(word, known))


def refusal(word: str) -> tuple[str, str] | None:
    """The message and hint for a word that is refused by name."""
    hint = _REFUSED.get(squashed(word))
    return (f"{squashed(word)} is not supported", hint) if hint else None


def _wrong_kind(name: str, value: Any, options: list[Schema]) -> tuple[str, str | None]:
    kinds = ["false" if option.get("const") is False else main_type(option) or "string" for option in options]
    message = f"{name} must be {listing(dict.fromkeys(_KIND_NAMES.get(kind, 'text') for kind in kinds), 'or')}"
    if "string" in kinds and isinstance(value, list | dict):
        return message, "if the brackets or the colon are part of the text, " + ADD_QUOTES
    if "array" in kinds:
        return message, "put each item on its own line, after a dash and a space"
    if keys := [*next((option["properties"] for option in options if "properties" in option), [])][:3]:
        return message, f"write it like {{{', '.join(f'{key}: ...' for key in keys)}}}, with a space after each colon"
    return message, "write each as name: value, with a space after the colon" if "object" in kinds else None
