"""Reading back a JSON file that we wrote: a report, a manifest or an approval. Each carries a version."""

from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from .record import Record

Model = TypeVar("Model", bound=Record)


class Corrupt(Exception):
    """A stored file cannot be used. `reason` completes the sentence "The file ..."."""

    def __init__(self, path: Path, reason: str, is_newer: bool = False) -> None:
        super().__init__(f"{path} {reason}")
        self.path, self.reason, self.is_newer = path, reason, is_newer


class _Versioned(Record):
    version: int


def read_stored(path: Path, model: type[Model], version: int, most_bytes: int | None = None) -> Model:
    """Raises Corrupt."""
    try:
        if most_bytes and path.stat().st_size > most_bytes:
            raise Corrupt(path, f"is larger than {most_bytes // 1_000_000} MB")
        text = path.read_text(encoding="utf-8-sig")
        if (found := _Versioned.model_validate_json(text).version) != version:
            raise Corrupt(path, f"has version {found}, and this release reads version {version}", found > version)
        return model.model_validate_json(text)
    except OSError as error:
        raise Corrupt(path, f"cannot be read: {error.strerror}") from None
    except UnicodeError:
        raise Corrupt(path, "is corrupt: it is not UTF-8 text") from None
    except ValidationError as error:
        if "\n<<<<<<< " in f"\n{text}":
            raise Corrupt(path, "is corrupt: it holds an unresolved merge conflict") from None
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise Corrupt(path, f"is corrupt: {where + ': ' if where else ''}{first['msg']}") from None
