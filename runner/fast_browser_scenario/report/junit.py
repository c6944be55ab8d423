"""JUnit XML, limited to what Jenkins' strict schema (junit-10.xsd) allows. GitLab reads a part of that."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path, PurePath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from ..core.files import shown_path
from ..core.program import PROGRAM
from ..core.results import Evidence, Failure, Report, RunResult
from ..core.text import printable
from . import digest
from .text import diagnostic_lines, failure_lines, plain


def as_junit(report: Report) -> str:
    """A suite for each file and a case for each run. It shows a failure exactly when the command failed."""
    by_file: dict[str, list[Element]] = defaultdict(list)
    class_names = _class_names(run.file for run in report.scenarios)
    for run in report.scenarios:
        by_file[run.file].append(_case(run, class_names[run.file], report))
    if outside := _problems_outside_runs(report):
        by_file[PROGRAM] = outside
    root = Element("testsuites", name=PROGRAM, time=_seconds(report.duration_ms))
    for file, cases in by_file.items():
        suite = SubElement(root, "testsuite", name=file, timestamp=report.started_at.strftime("%Y-%m-%dT%H:%M:%S"))
        if report.environment:
            SubElement(SubElement(suite, "properties"), "property", name="environment", value=report.environment)
        suite.extend(cases)
        suite.attrib |= _totals(suite) | {
            "skipped": str(len(suite.findall("*/skipped"))),
            "time": f"{sum(float(case.attrib['time']) for case in cases):.3f}",
        }
    root.attrib |= _totals(root)
    for element in root.iter():
        element.attrib = {name: printable(value) for name, value in element.attrib.items()}
        element.text = printable(element.text or "")
    ElementTree.indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + ElementTree.tostring(root, "unicode") + "\n"


def _class_names(files: Iterable[str]) -> dict[str, str]:
    """`shop/cart.yaml` is `shop.cart`, since Jenkins takes what follows the last dot for the class."""
    names: dict[str, str] = {}
    taken = set()
    for file in dict.fromkeys(files):
        path = PurePath(file)
        folders = [part for part in path.parent.parts if part not in (path.anchor, "..")]
        name = ".".join(part.replace(".", "_") for part in (*folders, path.stem))
        while name in taken:  # GitLab drops a case whose names it has seen.
            name += path.suffix.replace(".", "_") or "_"
        taken.add(name)
        names[file] = name
    return names


def _case(run: RunResult, class_name: str, report: Report) -> Element:
    case = Element("testcase", classname=class_name, name=digest.title(run), time=_seconds(run.duration_ms))
    if failures := digest.failures_of(run):
        tag = "failure" if run.status == "failed" else "error"
        _add(case, tag, failures[0].code, failures[0].message, _explained(failures, run.evidence))
    elif run.status == "interrupted":
        _add(case, "error", run.status, digest.reason_for(run) or "Stopped before the end.")
    elif run.status == "review" and not report.allow_review:
        _add(case, "failure", run.status, digest.reason_for(run) or "A person must look.")
    elif run.status == "flaky" and report.fail_on_flaky:
        _add(case, "failure", run.status, "Passed only when it was tried again.")
    elif run.status in ("skipped", "known_failure", "review"):
        _add(case, "skipped", run.status, digest.reason_for(run))
    for attempt in run.attempts:
        if failure := attempt.failure:
            earlier = _add(
                case, "flakyFailure" if run.status == "flaky" else "rerunFailure", failure.code, failure.message
            )
            SubElement(earlier, "stackTrace").text = _explained([failure], attempt.evidence)
    output = [plain(diagnostic_lines(warning)) for warning in run.warnings]
    output += [f"[[ATTACHMENT|{shown_path(Path(path))}]]\n" for path in _pictures(run)]
    if output:
        SubElement(case, "system-out").text = "".join(output)
    return case


def _pictures(run: RunResult) -> list[str]:
    """GitLab shows only the first, so those that `evidence` steps asked for come after the failure's."""
    saved = [(item.name, item.path) for item in run.evidence if item.kind == "screenshot" and item.path]
    return [
        *(path for name, path in saved if not name),
        *(capture.picture.path for capture in run.captures if capture.status != "passed"),
        *(path for name, path in saved if name),
    ]


def _problems_outside_runs(report: Report) -> list[Element]:
    problems = [
        (digest.location(problem) or "command", problem.message, plain(diagnostic_lines(problem)))
        for problem in report.diagnostics
        if problem.severity == "error"
    ]
    problems += [("cleanup", f"Left running: {left}", "") for left in digest.leftovers(report.cleanup)]
    if report.status == "error" and not problems and not digest.troubles(report):
        problems.append(("command", "Nothing could run.", ""))
    cases = []
    # GitLab drops a case whose name it has seen, so each gets a number.
    for number, (name, message, text) in enumerate(problems, 1):
        cases.append(Element("testcase", classname=PROGRAM, name=f"Problem {number}: {name}", time="0.000"))
        _add(cases[-1], "error", report.status, message, text)
    return cases


def _add(case: Element, tag: str, kind: str, message: str, text: str = "") -> Element:
    element = SubElement(case, tag, type=kind, message=message)
    element.text = text
    return element


def _explained(failures: list[Failure], evidence: list[Evidence]) -> str:
    first, *rest = failures
    return "\n".join([plain(failure_lines(first, evidence)), *(plain(failure_lines(other, [])) for other in rest)])


def _totals(parent: Element) -> dict[str, str]:
    tags = {"tests": "testcase", "failures": "failure", "errors": "error"}
    return {name: str(len(parent.findall(f".//{tag}"))) for name, tag in tags.items()}


def _seconds(milliseconds: int) -> str:
    return f"{milliseconds / 1000:.3f}"
