"""What gives an editor completion and hover text: a schema on disk, and a first line that points at it."""

import json
from pathlib import Path

from ..core.files import relative_path
from ..report.schema import proof_schema, report_schema
from ..spec.capture_schemas import CAPTURE_SCHEMAS, capture_schema
from ..spec.schema import PUBLISHED, published_schema

SCHEMA_FOLDER = Path("scenarios/_schemas")
SCHEMA_KINDS = (*PUBLISHED, "report", "proof", *CAPTURE_SCHEMAS)


def schema_text(kind: str) -> str:
    """The text of schemas/KIND.schema.json."""
    if kind == "report":
        return report_schema()
    if kind == "proof":
        return proof_schema()
    if kind in CAPTURE_SCHEMAS:
        return capture_schema(kind)
    return json.dumps(published_schema(PUBLISHED[kind]), indent=2, ensure_ascii=False) + "\n"


def schema_line(file: Path, kind: str = "scenario") -> str:
    """The comment for yaml-language-server, or nothing when no folder above the file has had `init`."""
    folder = file.absolute().parent
    schemas = (above / SCHEMA_FOLDER / f"{kind}.json" for above in (folder, *folder.parents))
    schema = next((path for path in schemas if path.is_file()), None)
    return f"yaml-language-server: $schema={relative_path(schema, folder)}" if schema else ""
