"""A capture's result in words. The step, `compare` and every report say the same."""

import json
import re
from pathlib import Path

from ..core.captures import CaptureResult, ClauseResult, Comparison, Difference, ReferenceResult, SourceMatch
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.files import shown_path
from ..core.program import PROGRAM
from ..core.text import clip, counted
from ..processes.system import system
from . import layout

_LINES_SHOWN = 12
_CLAUSE_VERBS = {"fail": "failed", "unavailable": "could not be checked", "conflict": "is in conflict"}


def comparison_words(comparison: Comparison) -> str:
    """Follows the capture's name."""
    if comparison.status == "different" and comparison.clauses:
        return "breaks its change contract"
    return {
        "same": "matches its baseline",
        "accounted": "changed as its contract says",
        "different": "differs from its baseline",
        "missing": "has no baseline yet",
        "incomparable": "cannot be compared with its baseline",
        "corrupt": "has a baseline that cannot be used",
    }[comparison.status]


def reference_words(reference: ReferenceResult) -> str:
    return {
        "pass": "meets its design",
        "fail": "does not meet its design",
        "unavailable": "could not be checked against all of its design",
        "not_evaluated": "was not evaluated against its design",
    }[reference.status]


def awaits_approval(reference: ReferenceResult) -> bool:
    return any("approved" in reason for reason in reference.reasons)


def summary(capture: CaptureResult) -> str:
    """`matches its baseline and meets its design`."""
    parts = [comparison_words(capture.comparison)] if capture.comparison else []
    parts += [reference_words(capture.reference)] if capture.reference else []
    return " and ".join(parts) or "was saved"


def findings(comparison: Comparison | None, reference: ReferenceResult | None = None) -> list[str]:
    """Each thing that stands between the capture and a pass, clauses first."""
    clauses = [*(comparison.clauses if comparison else []), *(reference.requirements if reference else [])]
    lines = [clause_line(clause) for clause in clauses if clause.status != "pass"]
    if comparison:
        prefix = "unexpected: " if comparison.clauses else ""
        lines += [prefix + line for line in layout.sentences(_unexpected(comparison))] + comparison.reasons
    return lines + ([f"{reference.file}: {reason}" for reason in reference.reasons] if reference else [])


def clause_line(clause: ClauseResult) -> str:
    verb = _CLAUSE_VERBS.get(clause.status, "holds")
    return f"{clause.kind} “{clause.wanted}” {verb}: {clause.measured}"


def problem(capture: CaptureResult) -> Problem:
    """Why a failed capture fails its scenario."""
    comparison = capture.comparison
    lines = _bounded(findings(comparison, capture.reference))
    code = Code.BASELINE_CORRUPT if comparison and comparison.status == "corrupt" else Code.UNMET
    message = f"the capture “{capture.name}” {summary(capture)}: {lines[0]}"
    return Problem(code, message, actual="\n".join(lines) if len(lines) > 1 else None, hint=_advice(capture))


def review_reason(capture: CaptureResult) -> str:
    lines = _bounded(findings(capture.comparison, capture.reference))
    opening = f"The capture “{capture.name}” {summary(capture)}{':' if lines else '.'}"
    return "\n".join([opening, *(f"- {line}" for line in lines), _advice(capture)])


def notes(capture: CaptureResult) -> list[str]:
    """What a reader should know even when the capture passed."""
    unresolved = [f"{target.name} is {target.status}" for target in capture.targets if target.status != "found"]
    partial = ", ".join(unresolved) or "the page is larger than a capture holds"
    return [
        *([clip(f"The capture “{capture.name}” is partial: {partial}.", 300)] if capture.partial else []),
        *(capture.comparison.warnings[:_LINES_SHOWN] if capture.comparison else []),
    ]


def details(capture: CaptureResult) -> list[str]:
    """What a contract let through, where the targets are in the source, and which picture to look at."""
    comparison = capture.comparison
    if comparison and comparison.status == "same" and capture.status == "passed":
        return []
    accounted = comparison.differences if comparison and comparison.status == "accounted" else []
    targets = capture.context.targets if capture.context else []
    pictures = {"picture": capture.picture, "diff": comparison.diff if comparison else None}
    return [
        *_bounded(layout.sentences(accounted)),
        *(f"{target.name} in the source: {clip(places(target.source), 300)}" for target in targets if target.source),
        *(
            f"{kind}: {shown_path(Path(picture.path))}"
            for kind, picture in pictures.items()
            if picture and picture.path
        ),
    ]


def places(match: SourceMatch) -> str:
    """`app.css:4, index.html:12 (by its id)`."""
    if not match.kind:
        return "not found"
    rest = f" and {match.places_left_out:,} more" if match.places_left_out else ""
    listed = ", ".join(f"{place.file}:{place.line}" for place in match.places)
    return f"{listed}{rest} (by its {match.kind.replace('_', ' ')})"


def clause_for(difference: Difference) -> str | None:
    """The line of a change contract that would account for it."""
    if difference.other:
        opposite = {"overlaps": "clear_of"}.get(difference.aspect)
        relation = difference.aspect if difference.after else opposite
        said = relation and f"{relation}: {_quoted(difference.other)}"
    elif difference.kind in ("moved", "resized"):
        said = (
            f"{difference.aspect}: {'increases' if (difference.after or 0) > (difference.before or 0) else 'decreases'}"
        )
    else:
        said = {
            "visibility": f"visibility: {'visible' if difference.after else 'hidden'}",
            "overflows": f"overflows: {json.dumps(difference.after)}",
            "clipped": f"clipped: {json.dumps(difference.after)}",
            "pixels": "pixels: changes",
        }.get(difference.aspect)
    return f"- {{target: {_quoted(difference.target)}, {said}}}" if said else None


def _advice(capture: CaptureResult) -> str:
    comparison, reference = capture.comparison, capture.reference
    steps = []
    if comparison and comparison.status == "corrupt":
        steps.append(f"Restore the baseline from version control, or make this capture the baseline: {PROGRAM} approve")
    elif comparison and comparison.status in ("missing", "incomparable"):
        steps.append(f"Look at it with `{PROGRAM} view`. If it is right, run: {PROGRAM} approve")
    if reference and reference.status == "not_evaluated":
        if awaits_approval(reference):
            command = system.quote_command([PROGRAM, "approve", "--reference", reference.file])
            steps.append(f"If the design is right, run: {command}")
        else:
            steps.append(
                "Correct the design's file, or the scenario's settings, so that they describe the same screen."
            )
    elif reference and reference.status == "unavailable":
        steps.append("Give the capture a target of the same name for each region, which finds exactly one element.")
    elif reference and reference.status == "fail":
        steps.append(f"Correct the page and run again. `{PROGRAM} view` shows it beside the design.")
    if comparison and comparison.status == "different":
        steps.append(_about_differences(comparison))
    return "\n".join(steps)


def _about_differences(comparison: Comparison) -> str:
    if not comparison.clauses:
        return f"Look at it with `{PROGRAM} view`. If the change is meant, run: {PROGRAM} approve"
    if any(clause.status in ("conflict", "unavailable") for clause in comparison.clauses):
        return (
            "Correct the contract: each clause must name a target that can be measured, and none may rule out another."
        )
    unexpected = _unexpected(comparison)
    # A clause for a target's move accounts for its pixels too.
    moved = {each.target for each in unexpected if each.kind != "pixels"}
    clauses = (clause_for(each) for each in unexpected if each.kind != "pixels" or each.target not in moved)
    if lines := list(filter(None, clauses))[:5]:
        return "\n".join(["Correct the page and run again. What is meant to follow goes under `dependent`:", *lines])
    return f"Correct the page and run again. `{PROGRAM} view` shows before and after."


def _unexpected(comparison: Comparison) -> list[Difference]:
    return [difference for difference in comparison.differences if difference.unexpected]


def _bounded(lines: list[str]) -> list[str]:
    rest = lines[_LINES_SHOWN:]
    return lines[:_LINES_SHOWN] + ([f"and {counted(len(rest), 'more finding')}, in the report"] if rest else [])


def _quoted(name: str) -> str:
    return name if re.fullmatch(r"\w[\w -]*", name) else json.dumps(name, ensure_ascii=False)
