"""The step that runs axe-core."""

import asyncio
from contextlib import suppress
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from ..browser.reading.questions import PageChanged
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.fields import Mistake, Nothing, one_or_more
from ..core.targets import Target
from ..core.text import closest, counted, listing
from ..judge.accessibility import Audit, audit, rule_names
from .base import Step, step
from .scene import Scene
from .slow import slowly

_VIOLATIONS_SHOWN = 20


def _rule(written: str) -> str:
    name = "-".join(written.lower().replace("_", " ").split())
    if name not in rule_names():
        near = closest(name, rule_names())
        hint = f'did you mean "{near}"?' if near else "write a name such as color-contrast, image-alt or label"
        raise Mistake("axe-core has no rule of this name", hint)
    return name


Rules = Annotated[list[Annotated[str, AfterValidator(_rule)]], one_or_more(str)]


@step
class SeeAccessible(Step):
    """Check the page against axe-core's WCAG A and AA rules.

    Example:
        - see_accessible
        - see_accessible:
          in: {role: main}
          only: [color-contrast]
    """

    stands_alone = True

    see_accessible: Nothing = None
    """Needs no subject."""
    within: Target | None = Field(None, alias="in")
    """Check only this part of the page."""
    only: Rules = []
    """Run just these rules, such as color-contrast."""
    without: Rules = Field([], alias="except")
    """Leave these rules out."""

    @model_validator(mode="after")
    def _has_a_rule(self) -> Self:
        if self.only and set(self.only) <= set(self.without):
            raise Mistake("except leaves out every rule that only names", "remove one of the two", "except")
        return self

    async def perform(self, scene: Scene) -> None:
        await scene.finder.settle()
        while True:
            with suppress(PageChanged):
                found = await self._audit(scene)
                if not (found.violations or found.is_blank) or scene.clock.remaining <= 0.5:
                    return _conclude(scene, found)
            # Like any check it waits, since a page that is still fading in has too little contrast.
            await asyncio.sleep(0.25)

    async def _audit(self, scene: Scene) -> Audit:
        if self.within is None:
            return await slowly(scene, audit(scene.page.main_frame, None, self.only, self.without))
        area = await scene.finder.find(self.within)
        scope = await scene.finder.handle_of(area)
        if inner := await scope.content_frame():
            return await slowly(scene, audit(inner, None, self.only, self.without))
        return await slowly(scene, audit(area.frame, scope, self.only, self.without))


def _conclude(scene: Scene, found: Audit) -> None:
    if found.is_blank:
        raise Problem(Code.UNMET, "the page is blank, so there is nothing to check", hint="open a page first")
    if found.violations:
        lines = [violation.describe(scene.run.redactor) for violation in found.violations[:_VIOLATIONS_SHOWN]]
        rest = found.violations[_VIOLATIONS_SHOWN:]
        lines += [f"and {len(rest):,} more of {listing(dict.fromkeys(each.rule for each in rest))}"] if rest else []
        raise Problem(
            Code.UNMET,
            f"the page has {counted(len(found.violations), 'accessibility violation')}",
            actual="\n".join(lines),
            hint=f"fix the page, or leave a rule out with except: [{found.violations[0].rule}]",
        )
    for rule, count in found.undecided.items():
        scene.note(f"axe-core could not decide {rule} for {counted(count, 'element')}")
