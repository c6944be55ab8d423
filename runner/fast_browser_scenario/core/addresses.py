"""Web addresses as users write them: to open, to call, and as patterns."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from pydantic import BeforeValidator, PlainValidator
from pydantic_core import PydanticKnownError

from .fields import FormMistake, Mistake, not_blank, text_schema
from .patterns import with_wildcards
from .templates import UNKNOWN, Filled

METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS")
_WILDCARD = "\ue003"
_USUAL_PORTS = {"http": 80, "https": 443}


def is_whole(address: str) -> bool:
    return bool(re.match(r"https?://", address, re.IGNORECASE))


def is_on_this_machine(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")


def origin_of(url: str) -> str:
    """`scheme://host[:port]`, spelled as a browser does."""
    parts = urlsplit(url)
    host = parts.hostname or ""
    port = "" if parts.port in (None, _USUAL_PORTS.get(parts.scheme)) else f":{parts.port}"
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{port}"


def absolute(address: str, base_url: str | None) -> str:
    """A path goes under the base URL, whose own path is kept unless the address repeats it."""
    if is_whole(address) or base_url is None:
        return address
    base, path = base_url.rstrip("/"), "/" + address.lstrip("/")
    prefix = urlsplit(base).path
    return base + (path.removeprefix(prefix) if re.match(rf"{re.escape(prefix)}($|[/?#])", path) else path)


def _address(written: str) -> str:
    address = ""
    for piece, is_value in Filled.of(written).pieces():
        # A value that starts the address is the address. Later ones must not end its path or add to its query.
        if is_value and address.strip():
            piece = piece if UNKNOWN in piece else quote(piece, safe="" if re.search("[?#]", address) else "/:@")
        address += piece
    address = not_blank(address).strip()
    if is_whole(address):
        try:
            if urlsplit(address).hostname and origin_of(address):
                return address
        except ValueError:
            pass
        raise Mistake("this address has no valid host and port", "write it like http://localhost:3000/login")
    if re.match(r"(localhost|www\.[\w.-]+|\d+(\.\d+){3})(:\d+)?(/|$)|[\w.-]+:\d+(/|$)", address):
        raise Mistake("an address with a host must start with http:// or https://", "put http:// in front of it")
    if re.match(r"[a-z][a-z0-9+.-]*:|//|\\", address, re.IGNORECASE):
        raise FormMistake(
            "only http:// and https:// addresses and paths such as /login work here",
            "to test files on disk, serve their folder: server: {static: FOLDER}",
        )
    return address


def _whole_address(written: str) -> str:
    if not is_whole(address := _address(written)):
        raise Mistake("this must be a whole address", "write it like http://localhost:3000")
    return address


Address = Annotated[str, BeforeValidator(_address)]
WholeAddress = Annotated[str, BeforeValidator(_whole_address)]


@dataclass(frozen=True)
class UrlPattern:
    """A path or a whole URL in which `*` is any text. The query and fragment count only when given."""

    text: str

    @classmethod
    def parse(cls, written: str) -> "UrlPattern":
        filled = Filled.of(written)
        marked = filled.part(filled.skeleton.replace("*", _WILDCARD))
        return cls(str(marked).strip() if re.match(f"\\s*(https?://.*)?{_WILDCARD}", marked) else _address(marked))

    def __str__(self) -> str:
        return self.text.replace(_WILDCARD, "*")

    def path(self) -> "UrlPattern":
        """Without its query and fragment."""
        return UrlPattern(re.split("[?#]", self.text)[0])

    def plain_part(self) -> str:
        """The longest run of letters and digits in its path, which every address that fits must hold."""
        path = re.sub(r"^https?://[^/]*|%..", "/", self.path().text)
        return max(re.findall("[A-Za-z0-9]+", path), key=len, default="")

    def matches(self, url: str, base_url: str | None) -> bool:
        wanted, _, fragment = self.text.partition("#")
        wanted, _, query = wanted.partition("?")
        actual = urlsplit(url)
        if not is_whole(url):
            return False
        if is_whole(wanted) or wanted.startswith(_WILDCARD):
            pairs = [(re.sub(r"^(http://[^/]+):80(?=/|$)", r"\1", wanted), origin_of(url) + actual.path)]
        else:
            paths = {"/" + wanted.lstrip("/"), urlsplit(absolute(wanted, base_url)).path}
            pairs = [(path, actual.path) for path in paths]
        given = parse_qsl(actual.query, keep_blank_values=True)
        return (
            any(_fits(unquote(path).rstrip("/"), unquote(real), ending="/?") for path, real in pairs)
            and (not fragment or _fits(unquote(fragment), unquote(actual.fragment)))
            and all(
                name == _WILDCARD or any(_fits(name, key) and _fits(value, real) for key, real in given)
                for name, value in parse_qsl(query, keep_blank_values=True)
            )
        )


def _fits(pattern: str, text: str, ending: str = "") -> bool:
    return bool(re.fullmatch(with_wildcards(re.split(f"{_WILDCARD}+", pattern), ".") + ending, text, re.DOTALL))


def _method_and_rest(written: str) -> tuple[str | None, Filled]:
    filled = Filled.of(written)
    first, *rest = filled.skeleton.split(maxsplit=1) or [""]
    if not rest:
        return None, filled
    if (method := filled.part(first).upper()) not in METHODS:
        raise Mistake("this does not start with a method", f"write it like GET /api/tasks, with {', '.join(METHODS)}")
    return method, filled.part(rest[0])


@dataclass(frozen=True)
class Call:
    """A request to send."""

    method: str
    address: str

    @classmethod
    def parse(cls, written: str) -> "Call":
        method, rest = _method_and_rest(written)
        return cls(method or "GET", _address(rest))

    def __str__(self) -> str:
        return f"{self.method} {self.address}"


@dataclass(frozen=True)
class CallPattern:
    """Requests to look for. With no method, any method fits."""

    method: str | None
    url: UrlPattern

    @classmethod
    def parse(cls, written: str) -> "CallPattern":
        method, rest = _method_and_rest(written)
        return cls(method, UrlPattern.parse(rest))

    def __str__(self) -> str:
        return f"{self.method or ''} {self.url}".strip()

    def matches(self, method: str, url: str, base_url: str | None) -> bool:
        return self.method in (None, method) and self.url.matches(url, base_url)


def _from_text(parse: Callable[[str], object]) -> PlainValidator:
    def validate(written: object) -> object:
        if not isinstance(written, str):
            raise PydanticKnownError("string_type")
        return parse(written)

    return PlainValidator(validate)


WrittenCall = Annotated[Call, _from_text(Call.parse), text_schema(examples=["GET /api/tasks"])]
WrittenCallPattern = Annotated[CallPattern, _from_text(CallPattern.parse), text_schema(examples=["GET /api/*"])]
WrittenUrlPattern = Annotated[UrlPattern, _from_text(UrlPattern.parse), text_schema(examples=["/tasks/*"])]
