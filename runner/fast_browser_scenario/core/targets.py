"""How a step names something on the page."""

import re
from typing import Annotated, Any, Literal

from pydantic import GetJsonSchemaHandler, PlainValidator, WithJsonSchema, model_validator
from pydantic_core import CoreSchema

from .fields import Matches, Mistake, Written, not_blank, quoted
from .templates import UNKNOWN, Filled
from .text import listing

ROLES = """
    alert alertdialog application article banner blockquote button caption cell checkbox code columnheader combobox
    complementary contentinfo definition deletion dialog document emphasis feed figure form grid gridcell group heading
    image img insertion link list listbox listitem log main mark marquee math menu menubar menuitem menuitemcheckbox
    menuitemradio meter navigation note option paragraph progressbar radio radiogroup region row rowgroup rowheader
    scrollbar search searchbox separator slider spinbutton status strong subscript superscript switch tab table tablist
    tabpanel term textbox time timer toolbar tooltip tree treegrid treeitem
""".split()  # noqa: SIM905

_NAMED_BY = {
    "text": "The innermost element whose whole visible text is this.",
    "label": "The control with this label.",
    "placeholder": "The field with this placeholder.",
    "test_id": "The element with this data-testid.",
}
_SELECTORS = {
    "css": "A CSS selector. It also looks inside open shadow roots.",
    "xpath": "An XPath expression.",
    "matches": "Text that fits this regular expression.",
}
Side = Literal["right_of", "left_of", "above", "below", "near"]
SIDES: dict[Side, str] = {
    "right_of": "The nearest one to the right of this target, on its line.",
    "left_of": "The nearest one to the left of this target, on its line.",
    "above": "The nearest one above this target.",
    "below": "The nearest one below this target.",
    "near": "The nearest one to this target, on any side.",
}


def _nth(written: object) -> int | Literal["last"]:
    text = str(written).strip().lower()
    if text == "last":
        return "last"
    if text == "first" or (text.isdecimal() and int(text) > 0):
        return 1 if text == "first" else int(text)
    raise Mistake("nth counts from 1", "write nth: 1 for the first match, or nth: last")


_NTH_SCHEMA = {"type": ["string", "integer"], "description": "Which of several matches: a number from 1, or last."}
Nth = Annotated[int | Literal["last"], PlainValidator(_nth), WithJsonSchema(_NTH_SCHEMA)]


class Target(Written):
    """What a person would call it, or a mapping that says how to find it."""

    kind: str
    """`words` for a plain string, `role`, the mapping's key, or `any` for a mapping that gives only a place."""
    role: str | None = None
    text: str | Matches | None = None
    choices: tuple["Target", ...] = ()
    """The alternatives of `first_of`, or the one target that finds a `frame`."""
    within: "Target | None" = None
    nth: Nth | None = None
    places: tuple[tuple[Side, "Target"], ...] = ()
    """Where it stands, and beside what."""

    @model_validator(mode="before")
    @classmethod
    def _from_written(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return {"kind": "words", "text": not_blank(written)} if isinstance(written, str) else written
        keys = [key for key in written if key not in ("in", "nth", *SIDES)]
        places = [(side, written[side]) for side in SIDES if side in written]
        if len(keys) > 1 or not (keys or places):
            raise Mistake(
                f"a target has exactly one way to find it, and this has {listing(keys) if keys else 'none'}",
                "write it like {button: Save}, and add in: or nth: to narrow it down",
            )
        finder = _parts(keys[0], written[keys[0]]) if keys else {"kind": "any"}
        return {**finder, "within": written.get("in"), "nth": written.get("nth"), "places": places}

    @model_validator(mode="after")
    def _frames_stand_outside_choices(self) -> "Target":
        inner = [*self.choices, *(anchor for _, anchor in self.places)]
        if any(link.kind == "frame" for each in inner for link in each.chain()):
            raise Mistake("a frame cannot stand inside this target", "put in: {frame: NAME} beside it instead")
        return self

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        reference = handler(schema)
        definition = handler.resolve_ref_schema(reference)
        if "properties" in definition:
            fields = definition["properties"]
            written = _written_schema(target=fields["choices"]["items"], name={"anyOf": fields["text"]["anyOf"]})
            definition.clear()
            definition.update(written, description=cls.__doc__)
        return reference

    @classmethod
    def words(cls, text: str) -> "Target":
        return cls.model_validate(text)

    def chain(self) -> list["Target"]:
        """This target and the areas around it, innermost first."""
        return [self, *(self.within.chain() if self.within else [])]

    def parts(self) -> list["Target"]:
        """This target, what it is placed by, and the areas around it. A miss says by its index which it is about."""
        others = [*(anchor for _, anchor in self.places), *([self.within] if self.within else [])]
        return [self, *(part for other in others for part in other.parts())]

    def narrowed(self, within: "Target | None", nth: int | str | None = None) -> "Target":
        """With a step's own `in` around everything, and its `nth`."""
        if within is None and nth is None:
            return self
        around = self.within.narrowed(within) if self.within else within
        return self.model_copy(update={"within": around, "nth": nth or self.nth})

    def __str__(self) -> str:
        name = " or ".join(map(str, self.choices)) if self.text is None else quoted(self.text)
        words = {"words": "", "first_of": "", "text": "", "role": self.role, "any": "control"}
        kind = words.get(self.kind, self.kind.replace("_", " "))
        places = "".join(f" {side.replace('_', ' ')} {anchor}" for side, anchor in self.places)
        number = f" ({'the last' if self.nth == 'last' else f'number {self.nth}'})" if self.nth else ""
        return f"{kind} {name}".strip() + places + number + (f" in {self.within}" if self.within else "")


def _parts(key: str, value: Any) -> dict[str, Any]:
    if isinstance(value, str):
        not_blank(value)
    if key == "role":
        if value not in ROLES and UNKNOWN not in value:
            raise Mistake("this is not an ARIA role", "common ones are button, link, dialog, row and navigation")
        return {"kind": "role", "role": value}
    if key in ROLES:
        return {"kind": "role", "role": key, "text": value}
    if key == "first_of":
        return {"kind": key, "choices": value}
    if key == "frame" and isinstance(value, dict):
        return {"kind": key, "choices": [value]}
    if key == "matches":
        return {"kind": "words", "text": {"matches": value}}
    if key == "css":
        return {"kind": key, "text": Filled.of(value).escaped(_css_text)}
    return {"kind": key, "text": _xpath(Filled.of(value)) if key == "xpath" else value}


def _css_text(value: str) -> str:
    # Hexadecimal escapes mean the same inside quotes and in a name. A number stays bare, for :nth-child().
    return value if value.isdecimal() else re.sub(r"^\d|\W", lambda sign: f"\\{ord(sign[0]):06x} ", value)


def _xpath(filled: Filled) -> str:
    def literal(text: str) -> str:
        return f'"{text}"' if '"' not in text else 'concat("' + text.replace('"', '", \'"\', "') + '")'

    return "".join(
        literal(filled.part(piece[1:-1]))
        if index % 2
        else filled.part(piece).escaped(lambda value: value if value.isdecimal() else literal(value))
        for index, piece in enumerate(re.split(r"""("[^"]*"|'[^']*')""", filled.skeleton))
    )


def _written_schema(target: dict[str, Any], name: dict[str, Any]) -> dict[str, Any]:
    text = {"type": ["string", "number", "boolean"]}
    properties = {
        **{role: {**name, "description": f"The {role} with this name."} for role in ROLES},
        **{key: {**name, "description": meaning} for key, meaning in _NAMED_BY.items()},
        **{key: {**text, "description": meaning} for key, meaning in _SELECTORS.items()},
        "role": {"enum": ROLES, "description": "Anything with this ARIA role, whatever its name."},
        "frame": {**target, "description": "An iframe, by its title or name or by a target. For `in`."},
        "first_of": {
            "type": "array",
            "items": target,
            "minItems": 1,
            "description": "The first of these targets that finds exactly one thing.",
        },
        "in": {**target, "description": "Look only inside this."},
        **{str(side): {**target, "description": meaning} for side, meaning in SIDES.items()},
        "nth": _NTH_SCHEMA,
    }
    return {"anyOf": [text, {"type": "object", "properties": properties, "additionalProperties": False}]}
