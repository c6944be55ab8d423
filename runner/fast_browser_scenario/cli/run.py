"""The default command: check scenarios, and run them."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.program import PROGRAM
from ..core.redaction import Redactor
from ..core.results import Counts, Report
from ..core.templates import variable_name
from ..core.verdict import new_report
from ..engine.options import Options
from ..engine.outcome import blank_result
from ..engine.secrets import Secrets
from ..spec.advice import unchecked_endings
from ..spec.plan import Overrides, Plan
from ..spec.planner import briefed, make_plan
from ..spec.schema_mistakes import refusal
from .connect import connect_flag, hide_address
from .flags import (
    FOLDER,
    PATH,
    Sectioned,
    browser_path_flag,
    invocation_from,
    refuse_overwriting,
    result_flags,
    section,
)
from .invocation import Invocation
from .output import deliver
from .selection import Selection, shard_numbers

_EPILOG = """\
Examples:
  fast-browser-scenario scenarios/                      run a folder
  fast-browser-scenario sign-in.yaml --headed --watch   see it run on each save
  fast-browser-scenario --failed                        only what failed last time
  fast-browser-scenario scenarios/ --shard 1/3 --report junit.xml

Other commands, each with its own --help:
  write      init, studio, record, import, mcp, steps, schema
  review     prove, view, approve, compare, judge, merge
  look after doctor, profile

Exit codes: 0 passed, 1 failed, 2 a file or flag is wrong, 3 the server, browser
or set-up failed, 4 a person must look.
"""


@click.command(cls=Sectioned, epilog=_EPILOG)
@click.argument("paths", nargs=-1, type=PATH, metavar="PATH...")
@section(
    "Which scenarios",
    click.option("--tag", "tags", multiple=True, metavar="TAG", help="Only those with this tag."),
    click.option("--skip-tag", "skip_tags", multiple=True, metavar="TAG", help="Not those with this tag."),
    click.option("--grep", help="Only those with this in their name or file name."),
    click.option("--failed", is_flag=True, help="Only those that failed when they last ran."),
    click.option("--shard", metavar="I/N", callback=shard_numbers, help="Only part I of N, for N machines."),
    click.option("--timings", type=PATH, metavar="REPORT", help="Balance the parts by an earlier JSON report."),
    click.option("--list", "only_list", is_flag=True, help="Only list them. Starts nothing."),
    click.option("--check", is_flag=True, help="Only check the files. Starts nothing."),
)
@section(
    "How to run them",
    click.option("--watch", is_flag=True, help="Run again what each saved file affects."),
    click.option("--headed", is_flag=True, help="Show the browser."),
    click.option("--browser", metavar="NAME", help="chromium, firefox, webkit, chrome, edge, brave or vivaldi."),
    browser_path_flag,
    connect_flag,
    click.option("--base-url", metavar="URL", help="Test this running server, and start none."),
    click.option("--env", "environment", metavar="NAME", help="Use this environment of fast-browser.yaml."),
    click.option("--var", "variables", multiple=True, metavar="NAME=VALUE", help="Set a variable."),
    click.option("--workers", type=click.IntRange(1, 256), metavar="N", help="How many runs at once."),
    click.option("--timeout", metavar="DURATION", help="Each scenario's deadline, such as 30s."),
    click.option("--retries", type=click.IntRange(0, 100), metavar="N", default=0, help="Try a failed one again."),
    click.option("--repeat", type=click.IntRange(1, 10_000), metavar="N", default=1, help="Run each one N times."),
    click.option("--fail-fast", is_flag=True, help="Start nothing more after a failure."),
    click.option("--pictures", is_flag=True, help="Keep a picture of every step, for the HTML report."),
    click.option("--trace", is_flag=True, help="Save a Playwright trace. It holds secrets too."),
    click.option("--show-values", is_flag=True, help="Show typed values in messages. Never secrets."),
)
@section(
    "Captures",
    click.option("--change", "changes", multiple=True, type=PATH, metavar="FILE", help="Hold them to this contract."),
    click.option("--source", type=FOLDER, metavar="FOLDER", help="Say where failed targets are in this source."),
)
@result_flags
@click.version_option(package_name=PROGRAM, prog_name=PROGRAM)
def command(**flags: Any) -> int:
    """Run the scenarios in these files and folders."""
    invocation, overrides, selection = read_flags(flags)
    paths = list(flags["paths"]) or selection.failed_files
    if not paths:
        hint = "name a scenario file or a folder of them; `fast-browser-scenario init` writes a first one"
        raise InvalidInput(Diagnostic(message="there is nothing to run", hint=hint))

    def planned() -> Plan:
        plan = plan_for(paths, overrides, invocation)
        return briefed(selection.narrowed(plan), flags["changes"], flags["source"]) if plan.is_valid else plan

    plan = planned()
    refuse_overwriting(invocation, {*plan.files, *(source for run in plan.runs for source in run.sources)})
    if flags["watch"] and plan.files:
        from .watching import watch

        return watch(paths, planned, invocation)
    if plan.is_valid:
        plan, shard = selection.sharded(plan)
        invocation = replace(invocation, shard=shard)
    if flags["check"] and plan.is_valid:
        plan = replace(plan, diagnostics=[*plan.diagnostics, *unchecked_endings(plan.runs)])
    if flags["check"] or flags["only_list"] or not plan.is_valid:
        return deliver(_unstarted(plan, invocation, flags["only_list"]), invocation)
    from .running import run_plan

    return run_plan(plan, invocation)


def read_flags(flags: dict[str, Any]) -> tuple[Invocation, Overrides, Selection]:
    """Raises InvalidInput."""
    _refuse_clashes(flags)
    options = Options(
        workers=flags["workers"],
        browser_path=flags["browser_path"],
        connect=flags["connect"],
        retries=flags["retries"],
        fail_fast=flags["fail_fast"],
        trace=flags["trace"],
        pictures=flags["pictures"],
        stay_warm=flags["watch"],
    )
    redactor = Redactor(flags["show_values"])
    invocation = replace(invocation_from(flags), options=options, redactor=redactor, environment=flags["environment"])
    hide_address(options.connect, invocation.redactor)
    return invocation, _overrides(flags), Selection.from_flags(flags)


def plan_for(paths: list[Path], overrides: Overrides, invocation: Invocation) -> Plan:
    """The plan, with every secret hidden from now on: a faulty line or a shared server may spell one out."""
    plan = make_plan(paths, overrides, invocation.output)
    secrets = Secrets(invocation.redactor)
    for run in plan.runs:
        secrets.learn(run.settings.secrets)
    return plan


def _refuse_clashes(flags: dict[str, Any]) -> None:
    if flags["connect"] and flags["browser_path"]:
        raise InvalidInput(
            Diagnostic(message="--connect does not go with --browser-path", hint="leave one of them out")
        )
    one_off = {
        "--check": flags["check"],
        "--list": flags["only_list"],
        "--shard": flags["shard"],
        "--format json": flags["output_format"] == "json",
    }
    if flags["watch"] and (clash := next((name for name, given in one_off.items() if given), None)):
        raise InvalidInput(Diagnostic(message=f"--watch does not go with {clash}", hint="leave one of them out"))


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
    variables = {variable_name(name): value for name, _, value in pairs}
    return Overrides(given, variables, flags["repeat"], flags["environment"])


def _unstarted(plan: Plan, invocation: Invocation, only_list: bool) -> Report:
    report = new_report("passed" if plan.is_valid else "invalid", plan.diagnostics)
    report.checked_files, report.environment = len(plan.files), invocation.environment
    if plan.is_valid and only_list:
        not_run = {"status": "skipped", "reason": "--list starts nothing"}
        report.scenarios = [blank_result(run).model_copy(update=not_run) for run in plan.runs]
        report.listed, report.shard, report.counts = True, invocation.shard, Counts.of(report.scenarios)
    return invocation.redactor.scrub(report)
