"""Gets a model's grades for a picture: from the cache, or by a bounded number of calls at once."""

import asyncio
from collections import defaultdict
from importlib.util import find_spec
from typing import TYPE_CHECKING

from ..core.looks import Grade, Look
from ..core.redaction import Redactor
from ..core.text import clip, listing
from .cache import GradeCache, cache_key
from .rubric import Unanswered, Unavailable
from .settings import Endpoint
from .verdict import verdict_of, verdict_of_grade, verdict_of_model

if TYPE_CHECKING:
    from .client import ModelClient

_LONGEST_NOTE = 300
_SILENCES_TO_GIVE_UP = 3


class Grader:
    """One model. Close it when done."""

    def __init__(self, endpoint: Endpoint, key: str | None, redactor: Redactor, cache: GradeCache | None) -> None:
        self._endpoint = endpoint
        self._key = key
        self._redactor = redactor
        self._cache = cache
        self._client: ModelClient | None = None
        self._places = asyncio.Semaphore(endpoint.parallel)
        self._same_picture: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._silences: list[Unavailable] = []
        if key:
            redactor.add_secret(key)

    async def close(self) -> None:
        if self._client:
            await self._client.close()
            if self._cache:
                self._cache.trim()

    async def grade(self, look: Look, image: bytes) -> None:
        """Fill in the look's grades and verdict. A model that fails us leaves a `reason`, and never a pass."""
        look.model, look.grades, look.reason, look.cached = self._endpoint.model, [], None, False
        try:
            look.grades, look.cached = await self._grades(image, self._redactor.text(look.expectation))
        except Unanswered as why:
            look.reason = self._redactor.text(str(why))
        if unsure := [grade.dimension for grade in look.grades if verdict_of_grade(grade) == "REVIEW"]:
            look.reason = f"the model has no confidence in its grade for {listing(unsure)}"
        look.verdict = verdict_of(look)

    async def _grades(self, image: bytes, expectation: str) -> tuple[list[Grade], bool]:
        key = cache_key(image, expectation, self._endpoint)
        async with self._same_picture[key]:
            if self._cache and (known := self._cache.get(key)):
                return known, True
            async with self._places:
                grades = await self._ask(image, expectation)
            for grade in grades:
                grade.note = clip(" ".join(self._redactor.text(grade.note).split()), _LONGEST_NOTE)
            if self._cache and verdict_of_model(grades) != "REVIEW":
                self._cache.put(key, grades)
            return grades, False

    async def _ask(self, image: bytes, expectation: str) -> list[Grade]:
        # Otherwise a model that is down would cost a large suite its whole timeout for every picture.
        if len(self._silences) >= _SILENCES_TO_GIVE_UP:
            raise self._silences[-1]
        try:
            grades = await self._connected().grade(image, expectation)
        except Unavailable as silence:
            self._silences.append(silence)
            raise
        self._silences.clear()
        return grades

    def _connected(self) -> "ModelClient":
        if self._client is None:
            if not find_spec("openai"):
                raise Unanswered("the model's client is not installed: pip install 'fast-browser-scenario[judge]'")
            from .client import ModelClient

            self._client = ModelClient(self._endpoint, self._key)
        return self._client
