"""The default command: check scenarios, and run them."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import click

from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.redaction import Redactor
from ..core.results import Report
from ..core.templates import variable_name
from ..core.verdict import Policy
from ..engine.options import Options
from ..engine.secrets import Secrets
from ..report.writing import check_writable
from ..spec.plan import Overrides, Plan
from ..spec.planner import make_plan
from ..spec.validation import refusal
from .invocation import Invocation
from .output import invalid_report, show, write_reports

_PATH = click.Path(path_type=Path, readable=False)


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("paths", nargs=-1, type=_PATH)
@click.option("--check", is_flag=True, help="Only check the files. Starts nothing.")
@click.option("--format", "output_format", type=click.Choice(["human", "json"]), default="human", help="What to print.")
@click.option("--report", "reports", multiple=True, type=_PATH, help="Also write a .json, .txt, .xml, .html or .md.")
@click.option("--output", type=_PATH, default="reports", help="Where runs keep reports and evidence.")
@click.option("--keep", type=click.IntRange(1), default=20, help="How many runs to keep there.")
@click.option("--workers", type=click.IntRange(1, 256), help="How many runs at once.")
@click.option("--headed", is_flag=True, help="Show the browser.")
@click.option("--browser", help="chromium, chrome, edge, brave or vivaldi.")
@click.option("--browser-path", type=_PATH, help="The browser's program.")
@click.option("--base-url", help="Test this running server, and start none.")
@click.option("--var", "variables", multiple=True, metavar="NAME=VALUE", help="Set a variable.")
@click.option("--timeout", metavar="DURATION", help="Each scenario's deadline, such as 30s.")
@click.option("--retries", type=click.IntRange(0, 100), default=0, help="Start a failed scenario again.")
@click.option("--repeat", type=click.IntRange(1, 10_000), default=1, help="Run each scenario this many times.")
@click.option("--fail-fast", is_flag=True, help="Start nothing more after a failure.")
@click.option("--fail-on-flaky", is_flag=True, help="Exit 1 when a scenario passed only on a retry.")
@click.option("--allow-review", is_flag=True, help="Exit 0 instead of 4.")
@click.option("--trace", is_flag=True, help="Save a Playwright trace. It holds everything, secrets too.")
@click.option("--show-values", is_flag=True, help="Show typed values in messages. Never secrets.")
@click.version_option(package_name="fast-browser-scenario")
def command(**flags: Any) -> int:
    """Run the scenarios in these files and folders."""
    invocation = Invocation(
        wants_json=flags["output_format"] == "json",
        reports=list(flags["reports"]),
        output=flags["output"],
        keep=flags["keep"],
        options=Options(flags["workers"], flags["browser_path"], flags["retries"], flags["fail_fast"], flags["trace"]),
        policy=Policy(flags["allow_review"], flags["fail_on_flaky"]),
        redactor=Redactor(flags["show_values"]),
    )
    if not flags["paths"]:
        raise InvalidInput(
            Diagnostic(message="there is nothing to run", hint="name a scenario file or a folder of them")
        )
    if unwritable := check_writable(invocation.reports):
        raise InvalidInput(*unwritable)
    plan = make_plan(list(flags["paths"]), _overrides(flags), invocation.output)
    if flags["check"] or not plan.is_valid:
        report = _checked(plan, invocation.redactor)
        write_reports(report, invocation.reports)
        return show(report, invocation.wants_json)
    from .running import run_plan

    return run_plan(plan, invocation)


def _overrides(flags: dict[str, Any]) -> Overrides:
    settings = {
        "headless": False if flags["headed"] else None,
        "browser": flags["browser"] and flags["browser"].lower(),
        "base_url": flags["base_url"],
        "timeouts": None if flags["timeout"] is None else {"scenario": flags["timeout"]},
    }
    if refused := refusal(flags["browser"] or ""):
        raise InvalidInput(Diagnostic(message=refused[0], hint=refused[1]))
    pairs = [pair.partition("=") for pair in flags["variables"]]
    if not all(name.strip() and equals for name, equals, _ in pairs):
        raise InvalidInput(Diagnostic(message="--var needs a name and a value", hint="write it like --var user=ada"))
    given = {key: value for key, value in settings.items() if value is not None}
    return Overrides(given, {variable_name(name): value for name, _, value in pairs}, flags["repeat"])


def _checked(plan: Plan, redactor: Redactor) -> Report:
    if plan.is_valid:
        now = datetime.now(UTC)
        return Report(
            status="passed", exit_code=0, started_at=now, diagnostics=plan.diagnostics, checked_files=len(plan.files)
        )
    secrets = Secrets(redactor)  # A faulty line may spell one out.
    for run in plan.runs:
        secrets.learn(run.settings.secrets)
    report = invalid_report(plan.diagnostics, redactor)
    report.checked_files = len(plan.files)
    return report
