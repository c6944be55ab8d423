"""Which origins a run may visit, and which one is trusted with its headers and credentials."""

import re
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import PlainValidator

from .addresses import is_whole, origin_of
from .codes import Code
from .diagnostics import Problem
from .fields import Mistake, text_schema
from .templates import UNKNOWN, Filled

MAIL_ORIGIN = "http://mail.invalid"
"""Where a caught mail is shown. No request for it leaves the browser."""

_PATTERN = re.compile(r"(https?)://((?:\*\.)?[\w.-]+|\[[0-9a-f:.]+\])(?::(\d{1,5}|\*))?(/.*)?")


@dataclass(frozen=True)
class OriginPattern:
    """`*`, or an origin whose port or first host label may be `*`."""

    text: str

    @classmethod
    def parse(cls, written: str) -> "OriginPattern":
        if written.strip() == "*" or UNKNOWN in written:  # It is read again once the run knows its values.
            return cls(written.strip())
        parts = _PATTERN.fullmatch(written.strip().lower())
        if not parts:
            raise Mistake(
                "this is not an origin",
                "write it like ${base_url}, https://example.com, https://*.example.com or http://localhost:*",
            )
        scheme, host, port, path = parts.groups()
        if path not in (None, "/", "/*") and Filled.of(written).skeleton.lower().endswith(path):
            raise Mistake("an origin has no path, and allows every page of its site", "remove what follows the host")
        try:
            host = host.encode("idna").decode()
        except UnicodeError:
            raise Mistake("this is not a host name", "write it like https://example.com") from None
        usual = port in (None, "443" if scheme == "https" else "80")
        return cls(f"{scheme}://{host}{'' if usual else f':{port}'}")

    def __str__(self) -> str:
        return self.text

    def matches(self, origin: str) -> bool:
        pattern = re.escape(self.text).replace(r"\*\.", r"(?:[\w-]+\.)+").replace(r":\*", r"(?::\d+)?")
        return self.text == "*" or bool(re.fullmatch(pattern, origin))


ANYWHERE = OriginPattern("*")
WrittenOrigin = Annotated[
    OriginPattern, PlainValidator(OriginPattern.parse), text_schema(examples=["${base_url}", "https://*.example.com"])
]


@dataclass(frozen=True)
class OriginRules:
    """One run's `allowed_origins` and `headers`, for its pages and its `request` steps alike."""

    base_url: str | None = None
    allowed: tuple[OriginPattern, ...] = (ANYWHERE,)
    headers: dict[str, str] = field(default_factory=dict)

    @property
    def restricts(self) -> bool:
        return ANYWHERE not in self.allowed

    @property
    def needs_guard(self) -> bool:
        return self.restricts or bool(self.headers)

    def allows(self, url: str) -> bool:
        """Addresses such as about:blank and blob: reach no other site."""
        if not is_whole(url) or origin_of(url) == MAIL_ORIGIN:
            return True
        return any(pattern.matches(origin_of(url)) for pattern in self.allowed)

    def headers_for(self, url: str) -> dict[str, str]:
        return self.headers if self.base_url and origin_of(url) == origin_of(self.base_url) else {}

    def rejection(self, url: str, was_stopped: bool = True) -> Problem:
        origin = origin_of(url)
        is_base = self.base_url and origin == origin_of(self.base_url)
        return Problem(
            Code.ORIGIN_REJECTED,
            f"a visit to {origin} was stopped, because it is not in allowed_origins"
            if was_stopped
            else f"a page went to {origin}, which is not in allowed_origins",
            expected=", ".join(map(str, self.allowed)),
            actual=origin,
            hint=f"if the app should go there, add {'${base_url}' if is_base else origin} to allowed_origins",
        )
