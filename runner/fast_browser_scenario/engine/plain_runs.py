"""Which runs need no more than our own client for Chromium can do. All others go through Playwright's driver.

A step or setting that is added later goes through Playwright until it is listed here.
"""

from ..spec.plan import PlannedRun

_STEPS = {
    *("open", "reload", "back", "forward", "wait", "scroll", "hover", "click", "double_click", "right_click"),
    *("fill", "select", "check", "uncheck", "type", "press", "upload"),
    *("run", "evidence", "read", "expect", "one_time_code"),
    *("see", "not_see", "see_url", "see_title", "see_table", "see_sorted", "see_layout", "see_request"),
    *("wait_popup", "new_tab", "select_tab", "close_tab", "list_tabs"),
}
_SETTINGS = {
    *("tags", "skip", "known_failure", "base_url", "server", "vars", "secrets", "matrix", "judge", "isolation"),
    *("reset", "setup", "cleanup", "viewport", "theme", "locale", "timezone", "geolocation"),
    *("fail_on", "ignore", "timeouts", "ignore_https_errors", "whenever", "prove"),
}


def is_plain(run: PlannedRun) -> bool:
    return run.keeps_to(_STEPS, _SETTINGS) and not run.phases["session"]
