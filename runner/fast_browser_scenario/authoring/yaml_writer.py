"""YAML as a person would write it: one verb a line, short mappings inline, quotes only where they are needed."""

import io
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from ..core.files import write_atomically
from ..core.text import printable

WrittenStep = dict[str, Any]


def literal(text: str) -> str:
    """Text from a page or a keyboard, spelled so that a scenario never reads it as a variable."""
    return text.replace("${", "$${")


def comment(text: str) -> str:
    return "".join(f"# {line}".rstrip() + "\n" for line in printable(text).splitlines())


def settings_yaml(settings: Mapping[str, Any]) -> str:
    return _dump({key: _block(value) for key, value in settings.items()}) if settings else ""


def step_yaml(step: WrittenStep) -> str:
    """One list item. A verb whose subject is None stands alone."""
    verb, subject = next(iter(step.items()))
    if subject is None and len(step) == 1:
        return f"- {verb}\n"
    has_pairs = verb == "fill" and "with" not in step
    return _dump([{key: _block(value) if has_pairs and key == verb else _inline(value) for key, value in step.items()}])


def one_line(written: Any) -> str:
    """A step or a target in YAML's inline style."""
    return _dump(_inline(written)).strip()


def save(path: Path, content: str | bytes) -> None:
    """Unlike reports, these are files of the user's project, so others may read them. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, content, mode=0o644)


def _block(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {_inline(key): _inline(item) for key, item in value.items()}
    return _inline(value)


def _inline(value: Any, nested: bool = False) -> Any:
    collection: CommentedMap | CommentedSeq
    match value:
        # YAML readers disagree about bare punctuation inside {} and [].
        case str() if not value.isprintable() or (nested and any(mark in value for mark in ":?#")):
            return DoubleQuotedScalarString(value)
        case Mapping():
            collection = CommentedMap({_inline(key, True): _inline(item, True) for key, item in value.items()})
        case list():
            collection = CommentedSeq(_inline(item, True) for item in value)
        case _:
            return value
    collection.fa.set_flow_style()
    return collection


def _dump(document: object) -> str:
    yaml, text = YAML(), io.StringIO()
    yaml.width = sys.maxsize
    yaml.brace_single_entry_mapping_in_flow_sequence = True
    yaml.dump(document, text)
    return text.getvalue()
