"""The reference as text for a terminal, one topic at a time."""

import click

from ..core.diagnostics import Diagnostic, InvalidInput
from ..spec.settings import Scenario
from ..spec.spelling import own_spelling, suggestion
from ..steps import STEPS
from .reference import Key, Verb, groups, keys_of, target_keys

_TOPICS = {"settings": lambda: keys_of(Scenario), "targets": target_keys}


def reference_text(topic: str | None, how_to_ask: str) -> str:
    """With a terminal's colours. Raises InvalidInput for an unknown topic."""
    page = click.HelpFormatter(max_width=120)
    known = own_spelling(topic, [*STEPS, *_TOPICS]) if topic else None
    if topic is None:
        _overview(page, how_to_ask)
    elif known in STEPS:
        _explanation(page, Verb.of(STEPS[known]))
    elif known in _TOPICS:
        _keys(page, _TOPICS[known]())
    else:
        hint = suggestion(topic, [*STEPS, *_TOPICS], f"`{how_to_ask}` lists them all")
        raise InvalidInput(Diagnostic(message=f'there is no step "{topic}"', hint=hint))
    return page.getvalue()


def _overview(page: click.HelpFormatter, how_to_ask: str) -> None:
    for title, verbs in groups().items():
        with page.section(click.style(title, bold=True)):
            for verb in verbs:
                page.write_dl([(verb.name.ljust(max(map(len, STEPS))), verb.gist)])
                example = verb.example[verb.example.find(f"- {verb.name}") :].split("\n-")[0]
                for line in example.splitlines():
                    page.write(f"{' ' * (max(map(len, STEPS)) + 6)}{click.style(line, fg='cyan')}\n")
    page.write_paragraph()
    page.write_text(f"For more, add a step's name, `settings` or `targets`: {how_to_ask} fill")


def _explanation(page: click.HelpFormatter, verb: Verb) -> None:
    page.write_text(f"{click.style(verb.name, bold=True)}: {verb.meaning}")
    with page.section("Example"):
        for line in verb.example.splitlines():
            page.write(f"  {click.style(line, fg='cyan')}\n")
    with page.section("Keys"):
        _keys(page, verb.keys)
    with page.section("Like other steps, it also takes"):
        _keys(page, [key for key in keys_of(STEPS[verb.name]) if key.name in verb.shared])


def _keys(page: click.HelpFormatter, keys: list[Key]) -> None:
    page.write_dl([(key.name, key.meaning) for key in keys])
