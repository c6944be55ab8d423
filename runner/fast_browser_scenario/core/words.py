"""Looking for words in a text that is not on a page, such as a dialog's or a download's.

A page is searched by `containsText` in the browser, so that its text never has to leave it. A test holds the two to
the same answers.
"""

import re
import unicodedata

from .fields import Matches

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\u202a-\u202e\u2066-\u2069\ufeff]")
_AS_TYPED = str.maketrans(
    {**dict.fromkeys("‘’‚‛ʼ", "'"), **dict.fromkeys("“”„‟", '"'), **dict.fromkeys("‐‑", "-"), "…": "..."}
)
# Thai, Lao, Tibetan, Myanmar, Khmer, kana and Han are written without spaces, so any place in them is a boundary.
_UNSPACED = r"\u0e00-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
_SIGN, _LETTER = rf"[^\W{_UNSPACED}]", rf"[^\W\d_{_UNSPACED}]"
_INSIDE_A_WORD = re.compile(
    rf"(?<={_SIGN})(?={_SIGN})"
    rf"|(?<=\d)(?=[.,;']\d)|(?<=\d[.,;'])(?=\d)"
    rf"|(?<={_LETTER})(?='{_LETTER})|(?<={_LETTER}')(?={_LETTER})"
)


def holds_text(text: str, wanted: str | Matches, has_cells: bool = False) -> bool:
    """As `see` compares: at word boundaries, and ignoring letter case. With cells, `3,50` may be two numbers."""
    if isinstance(wanted, Matches):
        return any(re.search(wanted.matches, each) for each in (text, _tidy(text), normal(text)))
    shown, words = (_folded(re.sub("[,;]", r" \g<0> ", each) if has_cells else each) for each in (text, wanted))
    return bool(words) and any(
        not any(_INSIDE_A_WORD.match(shown, edge) for edge in (found.start(), found.start() + len(words)))
        for found in re.finditer(f"(?={re.escape(words)})", shown)
    )


def _tidy(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).split())


def normal(text: str) -> str:
    """With single spaces, no invisible characters, and typographic signs as a keyboard types them."""
    return unicodedata.normalize("NFC", _tidy(text)).translate(_AS_TYPED)


def _folded(text: str) -> str:
    """Through upper case first, so that ß is ss, every sigma is one, and so is every Turkish i."""
    return re.sub("[\u0307\ufe0f]", "", normal(text).upper().lower().replace("ς", "σ"))
