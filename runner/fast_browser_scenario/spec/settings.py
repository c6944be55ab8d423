"""What a scenario, a flow and `fast-browser.yaml` may say."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, WithJsonSchema, model_validator

from ..core.addresses import WholeAddress
from ..core.fields import (
    ANSWERS,
    ExistingFile,
    Headers,
    Matches,
    Mistake,
    ProfileName,
    Words,
    Written,
    one_or_more,
)
from ..core.origins import ANYWHERE, WrittenOrigin
from .blocks import Geolocation, HttpAuth, Judge, Server, Session, Timeouts, WrittenSecret
from .device import Locale, Timezone, WrittenViewport
from .journeys import Banner, NoSettings, PersonSettings, Proving

STEP_LISTS = ("reset", "setup", "steps", "cleanup")
MATRIX_SETTINGS = ("browser", "headless", "viewport", "theme", "locale", "timezone")

BrowserName = Literal["chromium", "firefox", "webkit", "chrome", "edge", "brave", "vivaldi"]
Trouble = Literal["page_error", "console_error", "failed_request", "server_error"]
SignedOut = Annotated[Literal[False], WithJsonSchema({"type": "boolean", "const": False})]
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


def _unless_no(reason: str | None) -> str | None:
    """`skip: false` must not skip the scenario with "false" as its reason."""
    return None if reason is None or ANSWERS.get(reason.strip().lower()) is False else reason


Reason = Annotated[Words | None, AfterValidator(_unless_no)]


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
    secrets: dict[str, WrittenSecret] = Field(default_factory=dict)
    """Where each secret is kept, as {env: NAME} or {file: PATH}. Read as ${secrets.name}."""
    browser: BrowserName = "chromium"
    """The browser to run in."""
    headless: bool = True
    """With false, the browser's window is shown."""
    viewport: WrittenViewport = Field("desktop", validate_default=True)
    """phone (390x844, with touch), tablet (820x1180, with touch), desktop (1280x720), or a size such as 1440x900."""
    theme: Literal["light", "dark"] = "light"
    """The colour scheme that pages are asked for."""
    locale: Locale = "en-US"
    """The browser's language and formats."""
    timezone: Timezone = "UTC"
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
    isolation: Literal["auto", "context", "process"] = "auto"
    """context is a fresh private profile in a shared browser; process is a browser of the run's own; auto is the
    cleaned tab of an earlier run when nothing can be left in it, and otherwise context."""
    matrix: dict[str, Annotated[list[str], one_or_more(str)]] = Field(default_factory=dict)
    """Lists to multiply. A key is browser, headless, viewport, theme, locale, timezone, or else a variable."""
    session: Session | SignedOut | None = None
    """Sign in once for each server, and start every run from a copy of the cookies and storage. With false, the
    scenario starts signed out."""
    people: dict[str, PersonSettings | NoSettings] | list[Words] = Field(default_factory=dict)
    """Names for the step person, each with a browser of their own: [ada, bob], or ada: {session: ...} to sign in."""
    mail_port: int | None = Field(None, ge=1, le=65535)
    """A fixed port for the mail catcher, for an app that cannot be given ${mail_port}."""
    fail_on: Annotated[list[Trouble] | Trouble, AfterValidator(lambda one: [one] if isinstance(one, str) else one)] = [
        "page_error"
    ]
    """Which troubles in the page fail a run. By default page_error: an uncaught exception. server_error is an answer
    of 500 or above to one of the page's requests, which is otherwise a warning."""
    ignore: Annotated[list[Words], one_or_more(str, or_none=True)] = ["favicon"]
    """Texts or URL patterns that fail_on overlooks. By default, favicon, which excuses no uncaught error."""
    whenever: Annotated[list[Banner], one_or_more(Banner, or_none=True)] = []
    """Banners to click away whenever they show. They add to those of fast-browser.yaml; [] turns those off."""
    never_see: Annotated[list[Words | Matches], one_or_more(Words | Matches, or_none=True)] = []
    """Words that fail the run if a page shows them at any moment, such as undefined. They add to those of
    fast-browser.yaml; [] turns those off."""
    prove: Proving = Field(default_factory=Proving)
    """Which writes the command prove refuses. These lists add to those of fast-browser.yaml."""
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


class Environment(Settings):
    """Settings that --env lays over the project's own."""


class ProjectSettings(Settings):
    """Settings for every scenario in this folder and below."""

    environments: dict[str, Environment] = Field(default_factory=dict)
    """Named sets of these same settings, such as staging: {base_url: ...}. --env NAME lays one over the others."""


class DataFile(Written):
    """A CSV file, and what to do with its rows that are not data."""

    file: ExistingFile
    """The CSV file."""
    units_row: Literal["keep", "drop"] | None = None
    """Whether to keep or drop a row of units under the header. By default it is kept, with a warning."""
    total_row: Literal["keep", "drop"] | None = None
    """Whether to keep or drop a closing row of totals. By default it is kept, with a warning."""


Rows = Annotated[list[dict[str, str]], Field(min_length=1)]


class Scenario(Settings):
    """One browser test."""

    editor_schema: str | None = Field(None, alias="$schema")
    """Where an editor finds this schema."""
    name: Words | None = None
    """What the scenario is called in reports. By default, its file name."""
    description: str | None = None
    """More about it, for people."""
    data: ExistingFile | DataFile | Rows | None = None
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
