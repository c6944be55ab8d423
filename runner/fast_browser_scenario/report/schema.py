"""The JSON Schema of the JSON report. `python -m fast_browser_scenario.report.schema` prints it."""

import json

from ..core.results import Report


def report_schema() -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **Report.model_json_schema()}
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


if __name__ == "__main__":
    print(report_schema(), end="")
