"""The settings that have keys of their own, such as `server` and `timeouts`."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ..core.fields import (
    AnyPath,
    Command,
    Duration,
    ExistingFile,
    ExistingFolder,
    FormMistake,
    Mistake,
    Words,
    Written,
    one_or_more,
)
from ..core.templates import UNKNOWN, Filled
from ..judge.settings import Endpoint

MAX_SCENARIO_SECONDS = 600


class Server(Written):
    """A server that is started before the run and stopped after it."""

    command: Command | None = None
    """What starts the app: a string or a list of words. It gets a free port as ${port} and in PORT."""
    static: AnyPath | None = None
    """Instead of a command: a folder of files to serve."""
    prepare: Annotated[list[Command], one_or_more(Command, or_none=True)] = Field(default_factory=list)
    """Commands to run before each server starts, such as a build or a migration."""
    stop: Command | None = None
    """For a command that has another program listen, such as docker compose up: the command that ends that."""
    cwd: ExistingFolder = Field(".", validate_default=True)
    """The folder that the commands run in."""
    env: dict[str, str] = Field(default_factory=dict)
    """Environment variables for the commands."""
    port: int | None = Field(None, ge=1, le=65535)
    """A fixed port, for an app that cannot take another."""
    ready: Words = "/"
    """The path to ask until it answers 2xx, 3xx, 401 or 403."""
    per: Literal["run", "worker", "scenario"] | None = None
    """One server for the whole run, each worker or each scenario. Default: worker, or run with static, port or stop."""

    @model_validator(mode="after")
    def _can_start(self) -> Self:
        if (self.command is None) == (self.static is None):
            raise Mistake("a server needs either command or static", "write command: npm run dev, or static: FOLDER")
        if self.static and not self.prepare and not self.static.is_dir() and UNKNOWN not in str(self.static):
            raise Mistake("there is no such folder to serve", "a path starts from this file's folder", "static")
        if self.static and self.stop:
            raise Mistake("a folder that is served needs no command to stop it", "remove stop", "stop")
        if self.port and self.per == "worker":
            raise Mistake("workers cannot each have a server on one port", "remove port, or write per: run", "per")
        if "://" in self.ready:
            raise Mistake("ready is a path on the server, not a whole address", "write it like /health", "ready")
        return self

    def identity(self) -> str:
        """Equal for blocks that may share a server. With only a folder to serve, the working folder is no matter."""
        return self.model_dump_json(exclude=None if self.command or self.prepare else {"cwd"})

    @property
    def shared_by(self) -> str:
        return self.per or ("run" if self.static or self.port or self.stop else "worker")


class Secret(Written):
    """Where a secret is kept. The value itself never stands in a scenario."""

    env: Words | None = None
    """The environment variable that holds it."""
    file: AnyPath | None = None
    """The file that holds it."""


def _reference(written: object) -> object:
    if not isinstance(written, dict) or len(written) != 1:
        raise Mistake("a secret says where its value is kept, never the value", "write {env: NAME} or {file: PATH}")
    return written


WrittenSecret = Annotated[Secret, BeforeValidator(_reference, json_schema_input_type=Secret | str)]


class Judge(Endpoint):
    """The vision model that grades looks_like captures. Their pictures are sent to it."""

    key: Secret | str | None = None
    """Where the API key is kept: {env: NAME}, {file: PATH} or ${secrets.name}. Never the key itself."""

    @model_validator(mode="before")
    @classmethod
    def _key_is_a_reference(cls, written: Any) -> Any:
        key = written.get("key") if isinstance(written, dict) else None
        if isinstance(key, str) and not all(is_value for _, is_value in Filled.of(key).pieces()):
            raise FormMistake("key says where the API key is kept, never the key", "write key: {env: NAME}", "key")
        return written


class Timeouts(Written):
    """How long to wait."""

    step: Duration = Field("5s", validate_default=True)
    """For a step's target or text."""
    settle: Duration = Field("3s", validate_default=True)
    """After an action, for the requests and transitions that it set off."""
    navigation: Duration = Field("15s", validate_default=True)
    """For a page to load."""
    server: Duration = Field("30s", validate_default=True)
    """For the server to answer."""
    browser: Duration = Field("10s", validate_default=True)
    """For the browser to start."""
    scenario: Duration = Field("60s", validate_default=True)
    """For a whole run, from when its server and browser are ready. At most 10m."""

    @model_validator(mode="after")
    def _within_limit(self) -> Self:
        if self.scenario > MAX_SCENARIO_SECONDS:
            raise Mistake("a scenario may take at most 10m", "split it into shorter scenarios", "scenario")
        return self


class Session(Written):
    """A sign-in that is done once for each server."""

    use: ExistingFile
    """The flow that signs in."""
    inputs: dict[str, str] = Field(default_factory=dict, alias="with")
    """Values for the flow's inputs."""


class Geolocation(Written):
    """A place on earth."""

    latitude: float = Field(ge=-90, le=90)
    """Degrees north."""
    longitude: float = Field(ge=-180, le=180)
    """Degrees east."""
    accuracy: float = Field(0, ge=0)
    """In metres."""


class HttpAuth(Written):
    """The answer to the browser's own sign-in box."""

    username: str
    """The user's name."""
    password: str
    """Best written as ${secrets.name}. It is treated as a secret either way."""
