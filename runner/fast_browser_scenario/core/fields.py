"""The kinds of value that users write in files, each with its check and its advice."""

import os
import re
from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationInfo, WithJsonSchema

from ..processes.system import system
from .files import shown_path
from .templates import UNKNOWN, Filled, variable_name
from .text import closest

ANSWERS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Written(BaseModel):
    """Something a user wrote in a file. Validate it with the context `{"folder": the file's folder}`."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, validate_by_name=True)


class Mistake(ValueError):
    """What a validator raises. `key` narrows the place to one key of the mapping being validated."""

    def __init__(self, message: str, hint: str | None = None, key: str | None = None) -> None:
        super().__init__(message)
        self.hint = hint
        self.key = key


class FormMistake(Mistake):
    """One that no value of a variable could mend, so it is reported even while the value is unknown."""


def text_schema(**more: Any) -> WithJsonSchema:
    """The schema of a value that is written as text. YAML calls some texts numbers or answers."""
    return WithJsonSchema({"type": ["string", "number", "boolean"], **more})


def not_blank(text: str) -> str:
    if not text.strip():
        raise Mistake("this text is empty", "write the words here; if they come from a variable, give it a value")
    return text


Words = Annotated[str, AfterValidator(not_blank)]

_SECONDS_IN = {
    **dict.fromkeys(["ms", "msec", "millisecond", "milliseconds"], 0.001),
    **dict.fromkeys(["s", "sec", "secs", "second", "seconds"], 1.0),
    **dict.fromkeys(["m", "min", "mins", "minute", "minutes"], 60.0),
    **dict.fromkeys(["h", "hr", "hour", "hours"], 3600.0),
    **dict.fromkeys(["d", "day", "days"], 86400.0),
}
_AMOUNT = r"(\d{1,9}(?:\.\d+)?|\.\d+)\s*([a-z]+)\s*"


def parse_duration(written: object) -> float:
    """Seconds, from `500ms`, `5s`, `2 minutes` or `1m 30s`."""
    text = str(written).strip().lower()
    amounts = re.findall(_AMOUNT, text) if re.fullmatch(f"(?:{_AMOUNT})+", text) else []
    if not amounts or any(unit not in _SECONDS_IN for _, unit in amounts):
        if re.fullmatch(r"\d+(\.\d+)?", text):
            raise Mistake("a duration needs a unit", f"write {text}s for seconds, or {text}ms for milliseconds")
        raise Mistake("this is not a duration", "write a number and a unit, such as 500ms, 1.5s or 2 minutes")
    seconds = sum(float(number) * _SECONDS_IN[unit] for number, unit in amounts)
    if not seconds:
        raise Mistake("a duration must be more than zero", "write at least 1ms")
    return seconds


Duration = Annotated[float, BeforeValidator(parse_duration), text_schema(format="time-span", examples=["5s"])]


def sound_regex(written: str) -> str:
    pattern = not_blank(Filled.of(written).escaped(re.escape))
    try:
        re.compile(re.sub(r"\(\?<(?=\w)", "(?P<", pattern))
    except (re.error, OverflowError, RecursionError) as error:
        raise Mistake(
            f"this is not a regular expression: {error}", r"put \ before a sign such as ( [ + or ? that means itself"
        ) from None
    return re.sub(r"\(\?<(?=\w)", "(?P<", pattern)


Regex = Annotated[str, BeforeValidator(sound_regex)]


class Matches(Written):
    """A pattern instead of plain text."""

    matches: Regex
    """A regular expression that some part of the text must match. Letter case counts unless it starts with (?i)."""

    def __str__(self) -> str:
        return f"/{self.matches}/"


def quoted(text: str | Matches) -> str:
    return f'"{text}"' if isinstance(text, str) else f"text like {text}"


def _command(written: str | list[str]) -> list[str]:
    if isinstance(written, str):
        filled = Filled.of(written)
        try:
            words: list[str] = [str(filled.part(word)) for word in system.split_command(filled.skeleton)]
            bare = re.sub(r"""\\.|"(?:\\.|[^"\\])*"|'[^']*'""", "x", filled.skeleton)
        except ValueError:
            raise FormMistake("a quote in this command is never closed", "close it, or write a list of words") from None
        if operator := re.search(r"&&|\|\|?|>>?|<|(?<!\S)&(?!\S)|;(?!\S)", bare):
            raise FormMistake(
                f'no shell runs a command, so "{operator[0]}" would do nothing here',
                "list a server's earlier commands under prepare, or ask for a shell: sh -c 'first && second'",
            )
        if re.match(r"\s*[A-Za-z_]\w*=", bare):
            raise FormMistake(
                "no shell runs a command, so it cannot start with NAME=value",
                "put the variable under env, or start the command with: env NAME=value",
            )
    else:
        words = written
    if not words or not words[0].strip() or any("\0" in word for word in words):
        raise FormMistake("this command is empty", "write the program to start, such as: npm run dev")
    return words


Command = Annotated[list[str], BeforeValidator(_command, json_schema_input_type=str | list[str])]


may_read: ContextVar[Callable[[Path], bool]] = ContextVar("may_read", default=lambda path: True)
"""Whether a scenario may name this file as its flow, data, upload or the like. `mcp` narrows it to the project."""


def _path(written: str | Path, info: ValidationInfo) -> Path:
    folder = (info.context or {}).get("folder", Path.cwd())
    text = not_blank(str(written)).strip().replace("\\", "/").replace("\0", "")
    return Path(os.path.normpath(folder / os.path.expanduser(text)))  # noqa: PTH111 - Path's raises on an unknown user


def _existing(kind: str) -> BeforeValidator:
    def check(written: str | Path, info: ValidationInfo) -> Path:
        path = _path(written, info)
        if kind == "file" and not may_read.get()(path):
            hint = "use a file inside the project's folder that is not hidden and holds no secret"
            raise Mistake(f"{shown_path(path)} may not be read from here", hint)
        # A server's folder may be its scratch folder, which only the run will know.
        if (os.path.isfile if kind == "file" else os.path.isdir)(path) or (kind == "folder" and UNKNOWN in str(path)):
            return path
        neighbours = os.listdir(path.parent) if os.access(f"{path.parent}/.", os.R_OK) else []  # noqa: PTH208
        by_stem = {Path(name).stem.lower(): name for name in neighbours if name != path.name}
        guess = by_stem.get(closest(path.stem, by_stem) or "")
        raise Mistake(
            f"there is no {kind} {shown_path(path)}",
            f'did you mean "{guess}"?' if guess else "a path starts from the folder of the file that names it",
        )

    return BeforeValidator(check)


AnyPath = Annotated[Path, BeforeValidator(_path), text_schema()]
ExistingFile = Annotated[Path, _existing("file"), text_schema()]
ExistingFolder = Annotated[Path, _existing("folder"), text_schema()]

Json = Annotated[Any, WithJsonSchema({"description": "Any value. Numbers, true, false and null keep their types."})]
Nothing = Annotated[Any, WithJsonSchema({"enum": [None, True, {}]})]
"""The subject of a verb that needs none."""


def one_or_more(item: Any, or_none: bool = False) -> BeforeValidator:
    """Lets a list of one be written without the list. Use as `Annotated[list[X], one_or_more(X)]`."""

    def listed(written: object) -> object:
        if written == [] and not or_none:
            raise Mistake("this list is empty", "put at least one item in it, or remove it")
        return written if isinstance(written, list) else [written]

    return BeforeValidator(listed, json_schema_input_type=item | list[item])


def _variable_name(name: str) -> str:
    if re.search(r"[${}]", name) or name.startswith(("env.", "secrets.")):
        raise Mistake("this cannot be the name of a variable", "write the bare name, such as order_number")
    return variable_name(not_blank(name))


VariableName = Annotated[str, AfterValidator(_variable_name)]


def profile_name(name: str) -> str:
    if not re.fullmatch(rf"[\w{UNKNOWN}][\w{UNKNOWN} .@-]{{0,59}}", name := name.strip()):
        raise Mistake("this cannot be the name of a profile", "use up to 60 letters, digits and dashes, such as admin")
    return name


ProfileName = Annotated[str, AfterValidator(profile_name)]


def _headers(headers: dict[str, str]) -> dict[str, str]:
    for name, value in headers.items():
        if not re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", name, re.ASCII):
            raise Mistake("this cannot be the name of a header", "use letters, digits and dashes", name)
        if re.search(r"[\x00-\x08\x0a-\x1f\x7f]", value):
            raise Mistake("a header's value must be one line of text", "remove the line break from it", name)
    return headers


Headers = Annotated[dict[str, str], AfterValidator(_headers)]
