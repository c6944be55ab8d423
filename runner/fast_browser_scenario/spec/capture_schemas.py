"""The JSON Schemas of the files around a capture: those that people write, and those that are stored."""

import json
from collections.abc import Callable

from ..core.manifest import Manifest
from ..core.meanings import WithMeanings
from ..visual.formats import Change
from ..visual.references import Pin
from .designs import ReferenceFile
from .schema import Schema, schema_of

CAPTURE_SCHEMAS: dict[str, Callable[[], Schema]] = {
    "change": lambda: schema_of(Change, described=True),
    "reference": lambda: schema_of(ReferenceFile, described=True),
    "manifest": lambda: Manifest.model_json_schema(schema_generator=WithMeanings),
    "approved-reference": lambda: Pin.model_json_schema(schema_generator=WithMeanings),
}


def capture_schema(kind: str) -> str:
    """The text of schemas/KIND.schema.json."""
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **CAPTURE_SCHEMAS[kind]()}
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"
