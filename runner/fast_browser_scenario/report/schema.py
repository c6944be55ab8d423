"""The JSON Schemas of the JSON reports."""

import json
from typing import Any

from ..core.meanings import WithMeanings
from ..core.proofs import ProofReport
from ..core.results import Report


def proof_schema() -> str:
    return _as_text(_schema_of(ProofReport))


def report_schema() -> str:
    schema = _schema_of(Report)
    schema["required"] = [
        "version",
        *schema["required"],
        "duration_ms",
        "counts",
        "diagnostics",
        "scenarios",
        "cleanup",
    ]
    return _as_text(schema)


def _schema_of(model: type[Report | ProofReport]) -> dict[str, Any]:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return dialect | model.model_json_schema(schema_generator=WithMeanings)


def _as_text(schema: dict[str, Any]) -> str:
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"
