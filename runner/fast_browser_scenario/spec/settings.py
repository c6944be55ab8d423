"""What a scenario, a flow and `fast-browser.yaml` may say."""

import re
from typing import Annotated, Any, Literal, NamedTuple, Self
from zoneinfo import available_timezones

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, WithJsonSchema, model_validator

from ..core.addresses import WholeAddress
from ..core.fields import (
    ANSWERS,
    AnyPath,
    Command,
    Duration,
    ExistingFile,
    ExistingFolder,
    FormMistake,
    Headers,
    Mistake,
    ProfileName,
    Words,
    Written,
    one_or_more,
    text_schema,
)
from ..core.origins import ANYWHERE, WrittenOrigin
from ..core.templates import UNKNOWN, Filled
from ..core.text import closest
from ..judge.settings import Endpoint

STEP_LISTS = ("reset", "setup", "steps", "cleanup")
MATRIX_SETTINGS = ("browser", "headless", "viewport", "theme", "locale", "timezone")
MAX_SCENARIO_SECONDS = 600

BrowserName = Literal["chromium", "chrome", "edge", "brave", "vivaldi"]
Trouble = Literal["page_error", "console_error", "failed_request"]
Permission = Literal[
    "geolocation",
    "notifications",
    "clipboard-read",
    "clipboard-write",
    "camera",
    "microphone",
    "midi",
    "storage-access",
]

# Each step is checked against its own verb's schema, so the list's schema only marks the place.
StepList = list[Annotated[Any, WithJsonSchema({"format": "step"})]]


class Viewport(NamedTuple):
    width: int
    height: int
    touch: bool = False


VIEWPORTS = {"phone": Viewport(390, 844, True), "tablet": Viewport(820, 1180, True), "desktop": Viewport(1280, 720)}


def parse_viewport(written: object) -> Viewport:
    text = str(written).strip().lower()
    size = re.fullmatch(r"([1-9]\d{1,3})\s*[x×]\s*([1-9]\d{1,3})", text)
    if size:
        return Viewport(int(size[1]), int(size[2]))
    if text not in VIEWPORTS:
        raise Mistake("this is not a viewport", "write phone, tablet, desktop, or a size such as 1280x720")
    return VIEWPORTS[text]


def _timezone(name: str) -> str:
    if name.upper() == "UTC":
        return "UTC"
    zones = {zone.lower(): zone for zone in available_timezones()}
    if zone := zones.get(name.strip().lower().replace(" ", "_")):
        return zone
    cities = {zone.rpartition("/")[2]: zone for zone in sorted(zones)}
    near = closest(name, zones) or cities.get(closest(name, cities) or "")
    raise Mistake("this is not a time zone", f'did you mean "{zones[near]}"?' if near else "write it like Europe/Oslo")


def _locale(name: str) -> str:
    if not re.fullmatch(r"[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8})*", name.strip()):
        raise Mistake("this is not a locale", "write a language and a country, such as en-US or de-DE")
    return name.strip().replace("_", "-")


def _unless_no(reason: str | None) -> str | None:
    """`skip: false` must not skip the scenario with "false" as its reason."""
    return None if reason is None or ANSWERS.get(reason.strip().lower()) is False else reason


Reason = Annotated[Words | None, AfterValidator(_unless_no)]


class Server(Written):
    """A server that is started before the run and stopped after it."""

    command: Command | None = None
    """What starts the app: a string or a list of words. It gets a free port as ${port} and in PORT."""
    static: AnyPath | None = None
    """Instead of a command: a folder of files to serve."""
    prepare: Annotated[list[Command], one_or_more(Command, or_none=True)] = Field(default_factory=list)
    """Commands to run before each server starts, such as a build or a migration."""
    cwd: ExistingFolder = Field(".", validate_default=True)
    """The folder that the commands run in."""
    env: dict[str, str] = Field(default_factory=dict)
    """Environment variables for the commands."""
    port: int | None = Field(None, ge=1, le=65535)
    """A fixed port, for an app that cannot take another."""
    ready: Words = "/"
    """The path to ask until it answers 2xx, 3xx, 401 or 403."""
    per: Literal["run", "worker", "scenario"] | None = None
    """One server for the whole run, each worker or each scenario. By default worker, or run with static or port."""

    @model_validator(mode="after")
    def _can_start(self) -> Self:
        if (self.command is None) == (self.static is None):
            raise Mistake("a server needs either command or static", "write command: npm run dev, or static: FOLDER")
        if self.static and not self.prepare and not self.static.is_dir() and UNKNOWN not in str(self.static):
            raise Mistake("there is no such folder to serve", "a path starts from this file's folder", "static")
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
        return self.per or ("run" if self.static or self.port else "worker")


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


class Settings(Written):
    """Settings for every scenario in this folder and below."""

    version: Literal[1] = 1
    """The version of the file format."""
    tags: Annotated[list[Words], one_or_more(str, or_none=True)] = Field(default_factory=list)
    """Words to select scenarios by, with --tag and --skip-tag."""
    skip: Reason = None
    """A reason not to run the scenario. With false, it runs."""
    known_failure: Reason = None
    """A reason to expect one failed step in steps. The scenario fails once it passes."""
    base_url: WholeAddress | None = None
    """A server that someone else runs. It is never started or stopped."""
    server: Server | None = None
    """A server to start and stop."""
    vars: dict[str, str] = Field(default_factory=dict)
    """Variables, read as ${name}."""
    secrets: dict[str, Annotated[Secret, BeforeValidator(_reference, json_schema_input_type=Secret | str)]] = Field(
        default_factory=dict
    )
    """Where each secret is kept, as {env: NAME} or {file: PATH}. Read as ${secrets.name}."""
    browser: BrowserName = "chromium"
    """The browser to run in."""
    headless: bool = True
    """With false, the browser's window is shown."""
    viewport: Annotated[Viewport, PlainValidator(parse_viewport), text_schema(examples=[*VIEWPORTS])] = Field(
        "desktop",
        validate_default=True,
    )
    """phone (390x844, with touch), tablet (820x1180, with touch), desktop (1280x720), or a size such as 1440x900."""
    theme: Literal["light", "dark"] = "light"
    """The colour scheme that pages are asked for."""
    locale: Annotated[str, AfterValidator(_locale)] = "en-US"
    """The browser's language and formats."""
    timezone: Annotated[str, AfterValidator(_timezone)] = "UTC"
    """The browser's time zone, such as Europe/Oslo."""
    permissions: Annotated[list[Permission], one_or_more(Permission, or_none=True)] = Field(default_factory=list)
    """What pages may use without asking."""
    geolocation: Geolocation | None = None
    """Where the browser says it is. This also grants the geolocation permission."""
    ignore_https_errors: bool = False
    """Accept certificates that are self-signed or out of date."""
    http_auth: HttpAuth | None = None
    """A username and password for HTTP authentication. They go to the base URL's origin only."""
    headers: Headers = Field(default_factory=dict)
    """Headers to add to requests. They go to the base URL's origin only."""
    allowed_origins: Annotated[list[WrittenOrigin], one_or_more(WrittenOrigin)] = Field(
        default_factory=lambda: [ANYWHERE]
    )
    """Where pages, popups, frames and request steps may go, such as ${base_url}. By default, anywhere."""
    profile: ProfileName | None = None
    """The name of a browser profile that is kept between commands, with its cookies and storage."""
    isolation: Literal["context", "process"] = "context"
    """context is a fresh private profile in a shared browser; process is a browser of the run's own."""
    matrix: dict[str, Annotated[list[str], one_or_more(str)]] = Field(default_factory=dict)
    """Lists to multiply. A key is browser, headless, viewport, theme, locale, timezone, or else a variable."""
    session: Session | None = None
    """Sign in once for each server, and start every run from a copy of the cookies and storage."""
    fail_on: Annotated[list[Trouble] | Trouble, AfterValidator(lambda one: [one] if isinstance(one, str) else one)] = [
        "page_error"
    ]
    """Which troubles in the page fail a run. By default page_error: an uncaught exception."""
    ignore: Annotated[list[Words], one_or_more(str, or_none=True)] = ["favicon"]
    """Texts or URL patterns that fail_on overlooks. By default, favicon."""
    timeouts: Timeouts = Field(default_factory=Timeouts)
    """How long to wait."""
    judge: Judge | None = None
    """The vision model that grades looks_like captures. Without it, no picture leaves this machine."""
    reset: StepList = Field(default_factory=list)
    """Steps that put the server's data back, run first and with the server to themselves."""
    setup: StepList = Field(default_factory=list)
    """Steps that prepare the test. A failure here is an error of the surroundings."""
    cleanup: StepList = Field(default_factory=list)
    """Steps that tidy up. Each is tried, whatever happened before."""

    @model_validator(mode="after")
    def _one_server(self) -> Self:
        if self.server and self.base_url:
            raise Mistake(
                "give either server or base_url, not both", "use --base-url to try another server", "base_url"
            )
        return self


class DataFile(Written):
    data: ExistingFile


Rows = Annotated[list[dict[str, str]], Field(min_length=1)]


class Scenario(Settings):
    """One browser test."""

    editor_schema: str | None = Field(None, alias="$schema")
    """Where an editor finds this schema."""
    name: Words | None = None
    """What the scenario is called in reports. By default, its file name."""
    description: str | None = None
    """More about it, for people."""
    data: ExistingFile | Rows | None = None
    """A CSV file or a list of mappings: one run for each row, with its columns as variables."""
    steps: StepList = Field(min_length=1)
    """The list of things to do and check."""


class Flow(Written):
    """Steps that scenarios share, with `use`."""

    version: Literal[1] = 1
    """The version of the file format."""
    name: str | None = None
    """What the flow is called, for people."""
    description: str | None = None
    """More about it, for people."""
    inputs: dict[str, Annotated[str | None, WithJsonSchema({"type": ["string", "number", "boolean", "null"]})]] = Field(
        default_factory=dict
    )
    """Each input's name and default. An input with no default must be given in `with`."""
    steps: StepList = Field(min_length=1)
    """The list of things to do and check."""
