"""Looking for words in a text that is not on a page, such as a dialog's or a download's.

A page is searched by `containsText` in the browser, so that its text never has to leave it. A test holds the two to
the same answers.
"""

import re
import unicodedata

from . import patterns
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


_SEEN_AROUND = 2
"""A word's boundary depends on this many characters to each side."""


def holds_text(
    text: str, wanted: str | Matches, has_cells: bool = False, is_cut: tuple[bool, bool] = (False, False)
) -> bool:
    """As `see` compares: at word boundaries, and ignoring letter case. With cells, `3,50` may be two numbers.

    `is_cut` says whether the text goes on before its start and after its end. A match at such an edge proves nothing.
    """
    start, spare = (_SEEN_AROUND * each for each in is_cut)
    if isinstance(wanted, Matches):
        readings = (read(text) for read in (str, _tidy, normal))
        found = ((patterns.search(wanted.matches, each, start), len(each) - spare) for each in readings)
        return any(match and match.end() <= end for match, end in found)
    shown, words = (
        _folded(each.replace(",", " , ").replace(";", " ; ") if has_cells else each) for each in (text, wanted)
    )
    at = start - 1
    while words and (at := shown.find(words, at + 1, len(shown) - spare)) >= 0:
        if not any(_INSIDE_A_WORD.match(shown, edge) for edge in (at, at + len(words))):
            return True
    return False


def _tidy(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).split())


def normal(text: str) -> str:
    """With single spaces, no invisible characters, and typographic signs as a keyboard types them."""
    return unicodedata.normalize("NFC", _tidy(text)).translate(_AS_TYPED)


def _folded(text: str) -> str:
    """Through upper case first, so that ß is ss, every sigma is one, and so is every Turkish i."""
    return re.sub("[\u0307\ufe0f]", "", normal(text).upper().lower().replace("ς", "σ"))
