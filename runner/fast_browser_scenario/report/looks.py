"""What the text reports say about a `looks_like` capture."""

from collections.abc import Iterator

from ..core.looks import Look


def look_details(look: Look) -> Iterator[str]:
    """What stands behind a verdict. A measured fault has been spelled out with its failure."""
    if look.findings:
        yield f"failed the measured checks: {', '.join(dict.fromkeys(finding.check for finding in look.findings))}"
    yield from (str(grade) for grade in look.grades if not grade.passed)
    if look.model and look.reason:
        yield look.reason
