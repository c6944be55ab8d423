"""Holding two captures to a change contract."""

from collections.abc import Iterator
from contextlib import suppress

from ..core.captures import ClauseKind, ClauseResult, ClauseStatus
from .formats import Change
from .geometry import DIMENSIONS
from .terms import Facts, Flag, Length, Relation, Term, Unavailable, Untouched

_KINDS: tuple[ClauseKind, ...] = ("requested", "dependent", "protected", "preserved")


def enforce(change: Change, facts: Facts) -> list[ClauseResult]:
    """Give each clause's results, and clear `unexpected` on the differences that the contract speaks of."""
    terms = list(_terms(change))
    for difference in facts.differences:
        difference.unexpected = not any(term.speaks_of(difference, facts) for term in terms)
    _excuse_consequences(facts)
    return [_result(term, terms, facts) for term in terms]


def _terms(change: Change) -> Iterator[Term]:
    for kind in _KINDS:
        for clause in getattr(change, kind):
            aspects, relations = clause.aspects(), clause.relations()
            if not (aspects or relations):
                yield Untouched(kind, clause.target)
            for aspect, said in aspects.items():
                if aspect in DIMENSIONS:
                    yield Length(kind, clause.target, aspect, said, clause.within)
                else:
                    yield Flag(kind, clause.target, aspect, said)
            yield from (Relation(kind, clause.target, relation, other) for relation, other in relations.items())


def _excuse_consequences(facts: Facts) -> None:
    """Some differences only repeat one that is accounted for: what moves is painted elsewhere."""
    own = [each for each in facts.differences if each.kind in ("moved", "resized", "appeared", "vanished")]
    accounted = {(each.target, each.aspect) for each in own if not each.unexpected}
    repainted = {target for target, _ in accounted}
    unexplained_widths = {each.target for each in own if each.aspect == "width" and each.unexpected}
    for each in facts.differences:
        if each.kind == "pixels":
            each.unexpected &= each.target not in repainted
        elif each.kind == "picture_size" and each.aspect == "height":
            each.unexpected &= not any(aspect in ("y", "height", "visibility") for _, aspect in accounted)
        elif each.aspect == "wider_than":
            each.unexpected &= bool({each.target, each.other} & unexplained_widths)


def _result(term: Term, terms: list[Term], facts: Facts) -> ClauseResult:
    status: ClauseStatus
    if rival := next((other for other in terms if other is not term and _conflict(term, other, facts)), None):
        status, measured = "conflict", f"it cannot hold together with the {rival.kind} clause “{rival.wanted}”"
    else:
        try:
            holds, measured = term.measure(facts)
            status = "pass" if holds else "fail"
        except Unavailable as reason:
            status, measured = "unavailable", str(reason)
    other = term.other if isinstance(term, Relation) else None
    return ClauseResult(
        kind=term.kind, status=status, target=term.target, other=other, wanted=term.wanted, measured=measured
    )


def _conflict(a: Term, b: Term, facts: Facts) -> bool:
    with suppress(Unavailable):
        return a.contradicts(b, facts) or b.contradicts(a, facts)
    return False
