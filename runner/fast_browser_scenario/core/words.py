"""Looking for words in a text that is not on a page, such as a dialog's or a download's.

A page is searched by `containsText` in the browser, so that its text never has to leave it. A test holds the two to
the same answers.
"""

import re
import unicodedata

from .fields import Matches

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("‘’‚‛ʼ", "'"),
        **dict.fromkeys("“”„‟", '"'),
        **dict.fromkeys("‐‑", "-"),
        **dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", ""),
        "…": "...",
    }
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
        return bool(re.search(wanted.matches, text))
    shown, words = (_folded(re.sub("[,;]", r" \g<0> ", each) if has_cells else each) for each in (text, wanted))
    return bool(words) and any(
        not any(_INSIDE_A_WORD.match(shown, edge) for edge in (found.start(), found.start() + len(words)))
        for found in re.finditer(f"(?={re.escape(words)})", shown)
    )


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).translate(_PLAIN).casefold().split())
