"""Checking data against a model's JSON Schema and then the model itself, with each error at its line."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from ..core.diagnostics import InvalidInput
from ..core.fields import FormMistake, Mistake
from ..core.templates import UNKNOWN
from .document import Document
from .nodes import DataPath, Node, follow
from .schema import schema_of
from .schema_mistakes import schema_mistakes
from .shaping import Shaper

Model = TypeVar("Model", bound=BaseModel)


def load_file(path: Path, model: type[Model]) -> Model:
    """Read any YAML or JSON file into a model. Raises InvalidInput, with every problem at its line."""
    document = Document.read(path)
    if document.root and (data := checked_data(document, document.root, model)) is not None:
        loaded = build(document, document.root, model, data)
        if loaded is not None:
            return loaded
    raise InvalidInput(*document.problems)


def checked_data(document: Document, node: Node, model: type[BaseModel]) -> dict[str, Any] | None:
    """The node as plain data that fits the model's schema, or None after complaining."""
    before = document.mistakes
    data = shaped_data(document, node, model)
    return data if document.mistakes == before else None


def shaped_data(document: Document, node: Node, model: type[BaseModel]) -> dict[str, Any]:
    """The keys of the node that fit the model's schema, as plain data, after complaining of the others."""
    schema = schema_of(model)
    data = Shaper(document, schema).shape(node, schema)
    for path, on_key, message, hint in schema_mistakes(model, json.dumps(data)):
        value, key = follow(node, path)
        if message:
            document.complain(key if on_key and key else value, message, hint)
        if path and isinstance(data, dict):
            data.pop(path[0], None)
    return data if isinstance(data, dict) else {}


def build(document: Document, node: Node, model: type[Model], data: dict[str, Any]) -> Model | None:
    """The model, or None. It complains, unless the fault lies in a value that is not known yet."""
    try:
        return model.model_validate(data, context={"folder": document.folder})
    except ValidationError as error:
        for path, mistake in model_mistakes(error):
            document.complain_of(path, mistake, node)
    return None


def model_mistakes(error: ValidationError) -> Iterator[tuple[DataPath, Mistake]]:
    """One mistake for each key that is wrong. A union fails once for each alternative, and ours say it best."""
    by_key: dict[DataPath, list[Any]] = {}
    for detail in error.errors():
        by_key.setdefault(detail["loc"][:1], []).append(detail)
    for details in by_key.values():
        ours = [detail for detail in details if detail["type"] == "value_error"]
        for detail in ours or details[:1]:
            cause = detail.get("ctx", {}).get("error")
            is_unknown = any(
                isinstance(each["input"], str) and UNKNOWN in each["input"] for each in ([detail] if ours else details)
            )
            if is_unknown and not isinstance(cause, FormMistake):
                continue
            message = str(cause or detail["msg"].replace("Input", "this").replace("Value", "this"))
            yield detail["loc"], cause if isinstance(cause, Mistake) else Mistake(message)
