"""The files that are made from the code. `python -m tests.generated` writes them again."""

from fast_browser_scenario.authoring import reference
from fast_browser_scenario.authoring.editor import SCHEMA_KINDS, schema_text
from tests import support_table
from tests.protocol_ts import protocol_ts
from tests.studio_ts import studio_ts
from tests.support import ROOT


def generated_files():
    schemas = {f"schemas/{kind}.schema.json": schema_text(kind) for kind in SCHEMA_KINDS}
    pages = {"docs/reference.md": reference.markdown(), "docs/support.md": support_table.markdown()}
    protocols = {"web/reader/protocol.ts": protocol_ts(), "web/studio/protocol.ts": studio_ts()}
    return {**pages, **protocols, **schemas}


if __name__ == "__main__":
    for name, text in generated_files().items():
        (ROOT / name).write_text(text, encoding="utf-8")
