"""The flags that several commands share, and help that groups flags under headings."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.redaction import Redactor
from ..core.verdict import Policy
from ..engine.options import Options
from ..report.writing import check_writable
from .invocation import Invocation

PATH = click.Path(path_type=Path, readable=False)
FOLDER = click.Path(path_type=Path, exists=True, file_okay=False)
browser_path_flag = click.option("--browser-path", type=PATH, metavar="FILE", help="The browser's program.")
format_flag = click.option(
    "--format", "output_format", type=click.Choice(["human", "json"]), default="human", help="What to print."
)
report_flag = click.option(
    "--report", "reports", multiple=True, type=PATH, help="Also write a .html, .xml, .md, .json or .txt."
)
output_flag = click.option(
    "--output", type=PATH, metavar="FOLDER", default="reports", help="Where runs are kept (reports)."
)
keep_flag = click.option(
    "--keep", type=click.IntRange(1), metavar="N", default=20, help="How many runs are kept there (20)."
)
allow_review_flag = click.option("--allow-review", is_flag=True, help="Exit 0 instead of 4.")

Decorator = Callable[[Callable[..., int]], Callable[..., int]]
_headings: dict[click.Parameter, str] = {}


class Sectioned(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rows = defaultdict(list)
        for option in self.get_params(ctx):
            if isinstance(option, click.Option) and (row := option.get_help_record(ctx)):
                rows[_headings.get(option, "Other")].append((row[0], option.help or ""))
        for heading, listed in rows.items():
            with formatter.section(heading):
                formatter.write_dl(listed)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write(f"\n{self.epilog}")


def section(heading: str, *options: Decorator) -> Decorator:
    def decorate(function: Any) -> Any:
        for option in reversed(options):
            _headings[option(function).__click_params__[-1]] = heading  # type: ignore[attr-defined]
        return function

    return decorate


result_flags = section(
    "Results",
    report_flag,
    format_flag,
    output_flag,
    keep_flag,
    click.option("--fail-on-flaky", is_flag=True, help="Exit 1 when a scenario passed only on a retry."),
    allow_review_flag,
    click.option("--no-github", is_flag=True, help="On GitHub Actions, add no annotations or summary."),
)


def invocation_from(flags: dict[str, Any]) -> Invocation:
    """What `result_flags` say. Raises InvalidInput for a report that could not be written."""
    if unwritable := check_writable(list(flags["reports"])):
        raise InvalidInput(*unwritable)
    return Invocation(
        wants_json=flags["output_format"] == "json",
        reports=list(flags["reports"]),
        output=flags["output"],
        keep=flags["keep"],
        options=Options(),
        policy=Policy(flags["allow_review"], flags["fail_on_flaky"]),
        redactor=Redactor(),
        github=os.environ.get("GITHUB_ACTIONS") == "true" and not flags["no_github"],
    )


def refuse_overwriting(invocation: Invocation, inputs: Iterable[Path]) -> None:
    existing = {path.resolve(): path for path in invocation.reports if path.exists()}
    for source in inputs if existing else []:
        if report := existing.get(source.resolve()):
            message = f"--report {report} would overwrite a file that this command reads"
            raise InvalidInput(Diagnostic(message=message, hint="give the report another name"))
