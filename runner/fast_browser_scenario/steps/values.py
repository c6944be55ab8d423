"""Speaking of a field's value without showing it."""

from ..core.redaction import Redactor
from ..core.text import clip, counted


def compared(wanted: str, actual: str, redactor: Redactor, is_secret: bool) -> dict[str, str]:
    """`expected` and `actual` for a Problem: lengths and the first difference, or with --show-values the values."""
    if redactor.show_values and not is_secret and not redactor.secret_spans(wanted):
        return {"expected": f'"{clip(redactor.text(wanted), 200)}"', "actual": f'"{clip(redactor.text(actual), 200)}"'}
    same = next((at for at, sign in enumerate(wanted) if actual[at : at + 1] != sign), len(wanted))
    difference = f", different from character {same + 1}" if actual and wanted else ""
    return {"expected": _length(wanted), "actual": _length(actual) + difference}


def _length(value: str) -> str:
    return counted(len(value), "character") if value else "an empty field"
