"""What `prove` found, as text, JSON and HTML."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ..core.diagnostics import Place
from ..core.files import shown_path
from ..core.proofs import Proof, ProofReport, ProofStatus, WriteProof, WriteStatus
from ..core.results import RunStatus
from ..core.text import counted, listing
from . import digest
from .text import STYLES, Line, diagnostic_lines, excerpt_lines, failure_lines, field_lines, plain
from .writing import as_json

ENDINGS = (".json", ".txt", ".html")
# Most urgent first, each with the run status whose mark and colour it takes.
STATUS_WORDS: dict[ProofStatus | WriteStatus, tuple[str, RunStatus]] = {
    "not_passing": ("does not pass", "error"),
    "unnoticed": ("not noticed", "failed"),
    "undecided": ("undecided", "review"),
    "interrupted": ("interrupted", "interrupted"),
    "no_writes": ("no writes", "skipped"),
    "skipped": ("skipped", "skipped"),
    "proved": ("proved", "passed"),
    "noticed": ("noticed", "passed"),
}
_LISTED_LEFT_OUT = 5


def render(report: ProofReport, path: Path) -> str:
    """The ending of the path chooses the format."""
    if path.suffix.lower() == ".json":
        return as_json(report, path.parent)
    if path.suffix.lower() == ".txt":
        return plain(lines(report))
    from .html import Attachments, render_page

    said = {each.__name__: each for each in (headline, summary, remarks, outcome, line_of, tells_of_failure)}
    proofs, files = by_urgency(report), Attachments(path.parent)
    return render_page(
        "proof.html", ["bundles/report.js"], report=report, proofs=proofs, files=files, words=STATUS_WORDS, **said
    )


def by_urgency(report: ProofReport) -> list[Proof]:
    return sorted(report.scenarios, key=lambda proof: list(STATUS_WORDS).index(proof.status))


def headline(report: ProofReport) -> str:
    if report.status == "passed":
        return "Proved" if any(proof.writes for proof in report.scenarios) else "Nothing to prove"
    return {"failed": "Not proved", "interrupted": "Stopped early"}.get(report.status, "Could not finish")


def summary(report: ProofReport) -> str:
    """`3 of 4 refused writes were noticed; 1 scenario with no writes`."""
    writes = Counter(write.status for proof in report.scenarios for write in proof.writes)
    proofs: Counter[ProofStatus] = Counter(proof.status for proof in report.scenarios)
    decided = writes["noticed"] + writes["unnoticed"]
    less_sure = sum(proof.same_data == "nothing" and bool(proof.writes) for proof in report.scenarios)
    parts = [
        decided and f"{writes['noticed']:,} of {counted(decided, 'refused write')} noticed",
        writes["undecided"] and f"{counted(writes['undecided'], 'write')} undecided",
        proofs["not_passing"] and f"{counted(proofs['not_passing'], 'scenario')} not passing",
        proofs["no_writes"] and f"{counted(proofs['no_writes'], 'scenario')} with no writes",
        proofs["skipped"] and f"{proofs['skipped']:,} skipped",
        proofs["interrupted"] and f"{proofs['interrupted']:,} interrupted",
        less_sure and f"{counted(less_sure, 'result')} less sure",
    ]
    return ", ".join(part for part in parts if part) or "no runs"


def remarks(proof: Proof) -> Iterator[str]:
    """What a reader must know beside a scenario's writes."""
    if proof.reason:
        yield proof.reason
    if proof.status == "no_writes":
        yield "its steps make the page send no write, so nothing was refused and nothing is proved"
    if proof.same_data == "nothing" and proof.writes:
        yield "less sure: each run found the last one's data; add reset: steps, or let server: start the app"
    for why, words in (("other_site", "writes to other sites"), ("excluded", "excluded writes")):
        if names := [each.request for each in proof.left_out if each.why == why][:_LISTED_LEFT_OUT]:
            hint = "; if one is the app's own, list it under prove: {include: ...}" if why == "other_site" else ""
            yield f"{words} were let through: {listing(names)}{hint}"


def line_of(place: Place, proof: Proof) -> str:
    return f"line {place.line}" if place.file == proof.file else f"{place.file}:{place.line}"


def outcome(write: WriteProof, proof: Proof) -> str:
    if write.status == "unnoticed":
        return "the scenario still passed"
    if write.status == "undecided":
        return write.reason or ""
    if write.failure is None:
        return "noticed by a capture"
    return f"noticed at {line_of(write.failure, proof)}"


def tells_of_failure(write: WriteProof, proof: Proof) -> bool:
    """Of several runs that one cause left undecided, only the first is shown in full."""

    def cause(each: WriteProof) -> object:
        return each.status == "undecided" and each.failure and (each.failure.line, each.failure.message)

    return bool(cause(write)) and next(each for each in proof.writes if cause(each) == cause(write)) is write


def lines(report: ProofReport) -> Iterator[Line]:
    """What needs attention comes last, where the eye rests."""
    for proof in reversed(by_urgency(report)):
        yield [_badge(proof.status), (f"  {proof.title}", "bold"), (f"  ({proof.file})", "dim")]
        for write in proof.writes:
            for line in _write_lines(write, proof):
                yield ["  ", *line]
        for remark in remarks(proof):
            yield [(f"  {remark}", "dim")]
        if proof.failure:
            yield from failure_lines(proof.failure, proof.evidence)
        yield []
    for diagnostic in report.diagnostics:
        yield from diagnostic_lines(diagnostic)
        yield []
    for left in digest.leftovers(report.cleanup):
        yield [("Left running after cleanup: ", "bold red"), left]
    environment = f" (environment {report.environment})" if report.environment else ""
    yield [
        (f"{headline(report)}: ", f"bold {STYLES[report.status]}"),
        summary(report),
        (f" in {digest.elapsed(report.duration_ms)}{environment}", "dim"),
    ]
    if report.folder:
        yield [("Reports and evidence: ", "dim"), shown_path(Path(report.folder))]


def _badge(status: ProofStatus | WriteStatus, with_words: bool = True) -> tuple[str, str]:
    words, like = STATUS_WORDS[status]
    mark = digest.STATUS_MARKS[like]
    return f"{mark} {words}" if with_words else mark, STYLES[like]


def _write_lines(write: WriteProof, proof: Proof) -> Iterator[Line]:
    place = write.made_at
    yield [
        _badge(write.status, with_words=False),
        f" {write.request}, from {line_of(place, proof)}: {outcome(write, proof)}",
    ]
    yield from field_lines("Note", write.note)
    if tells_of_failure(write, proof) and write.failure:
        yield from failure_lines(write.failure, write.evidence)
    if suggestion := write.suggestion:
        yield ["  ", (f"{digest.location(place)}: ", "bold"), ("no step checks that this worked", "bold")]
        yield from excerpt_lines(place)
        yield from field_lines("Used from", "\n".join(map(digest.location, write.used_from)))
        yield from field_lines("Person", write.person)
        advice = f"add this after the step at {line_of(suggestion.after, proof)}:"
        yield from field_lines("Hint", "\n".join([advice, *suggestion.steps]), "cyan")
        yield from field_lines("Why", suggestion.reason)
