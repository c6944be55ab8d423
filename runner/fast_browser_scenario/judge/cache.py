"""Grades that a model has already given, so that an unchanged screen is not paid for twice."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter

from ..core.files import write_atomically
from ..core.looks import Grade
from ..core.program import cache_folder
from . import rubric
from .settings import Endpoint

CACHE_VERSION = 1
MOST_ENTRIES = 5000

_GRADES = TypeAdapter(list[Grade])


def cache_key(image: bytes, expectation: str, endpoint: Endpoint) -> str:
    """Changes with the picture, the expectation, any word of the rubric, and the model."""
    wording = [rubric.RULES, rubric.form(expectation), *(rubric.question(name, "") for name in rubric.CRITERIA)]
    asked = json.dumps([CACHE_VERSION, endpoint.url, endpoint.model, endpoint.ask, wording, rubric.IN_PARTS])
    return hashlib.sha256(asked.encode() + image).hexdigest()


class GradeCache:
    """One small file an entry. A cache that is damaged or cannot be written only costs another call."""

    def __init__(self, folder: Path | None = None, fresh: bool = False) -> None:
        """With `fresh`, nothing is read, and new grades replace the old."""
        self._fresh = fresh
        self._folder = folder or cache_folder("grades")

    def get(self, key: str) -> list[Grade] | None:
        if self._fresh:
            return None
        with suppress(OSError, ValueError):
            grades = _GRADES.validate_json((self._folder / f"{key}.json").read_bytes())
            if [grade.dimension for grade in grades] == list(rubric.CRITERIA):
                return grades
        return None

    def put(self, key: str, grades: list[Grade]) -> None:
        with suppress(OSError):
            write_atomically(self._folder / f"{key}.json", _GRADES.dump_json(grades))

    def trim(self, keep: int = MOST_ENTRIES) -> None:
        with suppress(OSError):
            for entry in sorted(self._folder.glob("*.json"), key=lambda path: -path.stat().st_mtime)[keep:]:
                entry.unlink()
