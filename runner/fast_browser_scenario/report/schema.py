"""The JSON Schema of the JSON report."""

import json

from ..core.meanings import WithMeanings
from ..core.results import Report


def report_schema() -> str:
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **Report.model_json_schema(schema_generator=WithMeanings),
    }
    schema["required"] = [
        "version",
        *schema["required"],
        "duration_ms",
        "counts",
        "diagnostics",
        "scenarios",
        "cleanup",
    ]
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"
