"""What a coding agent needs from a failed capture, cut to a size that it can afford to read."""

from ..core.captures import CaptureResult, Context, ContextTarget, LeftOut
from ..core.manifest import Manifest
from .layout import ABSENT
from .source import Source

LIMIT = 12
_URGENCY = {"fail": 0, "conflict": 1, "unavailable": 2, "pass": 3}


def context_for(result: CaptureResult, before: Manifest | None, after: Manifest, source: Source | None) -> Context:
    comparison, reference = result.comparison, result.reference
    clauses = [*(comparison.clauses if comparison else []), *(reference.requirements if reference else [])]
    clauses.sort(key=lambda clause: _URGENCY[clause.status])
    unexpected = [each for each in comparison.differences if each.unexpected] if comparison else []
    # Where a requested change has gone too far, the target to correct is in a clause that passed.
    involved = [
        name
        for group in (
            [each for each in clauses if each.status != "pass"],
            unexpected,
            [each for each in clauses if each.status == "pass" and each.kind == "requested"],
        )
        for each in group
        for name in (each.target, each.other)
    ]
    earlier = before.targets if before else {}
    names = [name for name in dict.fromkeys(involved) if name and (name in after.targets or name in earlier)]
    targets = []
    for name in names[:LIMIT]:
        old, new = earlier.get(name, ABSENT), after.targets.get(name, ABSENT)
        known = new if new.box or new.test_id or new.element_id or new.text else old
        targets.append(
            ContextTarget(
                name=name,
                status=new.state,
                role=known.role,
                before=old.box,
                after=new.box,
                source=source.find(known) if source else None,
            )
        )
    beyond = comparison.differences_left_out if comparison and unexpected == comparison.differences else 0
    return Context(
        clauses=clauses[:LIMIT],
        unexpected=unexpected[:LIMIT],
        targets=targets,
        left_out=LeftOut(
            clauses=len(clauses[LIMIT:]), unexpected=len(unexpected[LIMIT:]) + beyond, targets=len(names[LIMIT:])
        ),
    )
