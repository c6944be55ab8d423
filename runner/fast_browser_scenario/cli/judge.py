"""`judge`: grade a finished run's captures again, or try a model on the built-in pages."""

from pathlib import Path
from typing import Any

import click
from pydantic import ValidationError

from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.redaction import Redactor
from ..engine.racing import Interruption
from ..engine.secrets import Secrets
from ..report.writing import check_writable
from ..spec.blocks import Judge
from ..spec.judge_setting import read_judge
from ..spec.validation import model_mistakes
from .flags import PATH, allow_review_flag, browser_path_flag, format_flag, report_flag
from .running import with_signals


@click.command()
@click.argument("run_folder", required=False, type=PATH)
@click.option("--calibrate", is_flag=True, help="Grade the built-in pages, and print what is caught and missed.")
@click.option("--url", help="The model's API, such as http://localhost:11434/v1.")
@click.option("--model", help="The model's name.")
@click.option("--key-env", metavar="NAME", help="The environment variable that holds the API key.")
@click.option("--ask", type=click.Choice(["form", "questions"]), help="All grades at once, or a question at a time.")
@click.option("--timeout", metavar="DURATION", help="How long one picture may take.")
@click.option("--parallel", type=click.IntRange(1, 64), help="How many pictures are graded at once.")
@click.option("--fresh", is_flag=True, help="Ask the model even about pictures that it has graded before.")
@format_flag
@report_flag
@allow_review_flag
@browser_path_flag
def command(**flags: Any) -> int:
    """Grade the looks_like captures in RUN_FOLDER again, with no browser, and update its reports.

    The model is the one that each scenario's judge setting names now. The options here beat that setting.
    """
    if flags["calibrate"] == bool(flags["run_folder"]):
        hint = "write `judge reports` for the newest run, or `judge --calibrate`"
        raise InvalidInput(Diagnostic(message="judge needs either a run's folder or --calibrate", hint=hint))
    if flags["calibrate"] and flags["reports"]:
        raise InvalidInput(Diagnostic(message="--calibrate writes no report", hint="save the output of --format json"))
    if unwritable := check_writable(list(flags["reports"])):
        raise InvalidInput(*unwritable)
    from ..engine.judging import Judging
    from ..judge.cache import GradeCache
    from .calibrating import calibrate
    from .grading import Grading
    from .regrading import judge_again

    redactor = Redactor()
    secrets = Secrets(redactor)
    grading = Grading(
        Judging(redactor, secrets, GradeCache(fresh=flags["fresh"])),
        lambda path: _chosen(path, secrets, flags),
        redactor,
        wants_json=flags["output_format"] == "json",
        allow_review=flags["allow_review"],
    )

    async def work(interruption: Interruption) -> int:
        if flags["calibrate"]:
            return await grading.outcome_of(calibrate(grading, flags["browser_path"]), interruption)
        return await grading.outcome_of(judge_again(grading, flags["run_folder"], list(flags["reports"])), interruption)

    return with_signals(work)


def _chosen(path: Path, secrets: Secrets, flags: dict[str, Any]) -> Judge | None:
    given = {name: flags[name] for name in ("url", "model", "ask", "timeout", "parallel") if flags[name]}
    given |= {"key": {"env": flags["key_env"]}} if flags["key_env"] else {}
    # A key belongs to its server, so --url takes nothing over from the files.
    written = None if "url" in given else read_judge(path, secrets.value)
    if not given:
        return written
    if written is None and not {"url", "model"} <= given.keys():
        raise InvalidInput(Diagnostic(message="this does not name a model", hint="give both --url and --model"))
    try:
        flagged = Judge.model_validate({"url": written.url, "model": written.model} | given if written else given)
    except ValidationError as error:
        where, mistake = next(iter(model_mistakes(error)))
        raise InvalidInput(Diagnostic(message=f"--{where[0]}: {mistake}", hint=mistake.hint)) from None
    return written.model_copy(update={name: getattr(flagged, name) for name in given}) if written else flagged
