"""Why a run failed, as the word that reports give for it."""

from enum import StrEnum, auto


class Code(StrEnum):
    """The values are part of the report format, so a released one is never renamed."""

    # A step
    NOT_FOUND = auto()
    AMBIGUOUS = auto()
    NOT_ACTIONABLE = auto()
    UNMET = auto()
    TIMEOUT = auto()
    BAD_SELECTOR = auto()
    BAD_VALUE = auto()
    VARIABLE_MISSING = auto()
    NAVIGATION_FAILED = auto()
    REQUEST_FAILED = auto()
    COMMAND_FAILED = auto()
    EVIDENCE = auto()
    BASELINE_CORRUPT = auto()

    # The page
    PAGE_ERROR = auto()
    CONSOLE_ERROR = auto()
    FAILED_REQUEST = auto()
    SERVER_ERROR = auto()
    NEVER_SEE = auto()
    UNEXPECTED_DIALOG = auto()
    TAB_CLOSED = auto()
    ORIGIN_REJECTED = auto()

    # The run
    DEADLINE = auto()
    INTERRUPTED = auto()
    UNEXPECTED_PASS = auto()
    SECRET_MISSING = auto()
    ENV_MISSING = auto()

    # The server
    PREPARE_FAILED = auto()
    CANNOT_START = auto()
    PORT_TAKEN = auto()
    SERVER_NOT_READY = auto()
    SERVER_EXIT = auto()

    # The browser
    BROWSER_MISSING = auto()
    BROWSER_ERROR = auto()
    UNSUPPORTED = auto()
    BROWSER_EXIT = auto()
    PROFILE_LOCKED = auto()
    PROFILE_UNUSABLE = auto()

    # The recorder
    NOT_RECORDING = auto()
    NOT_SAVED = auto()

    # The machine, or this program
    DISK_ERROR = auto()
    SYSTEM_ERROR = auto()
    INTERNAL_ERROR = auto()
