"""The end of a program's output, in bounded memory."""

import re

from ..core.redaction import Redactor, cut_margin

KEPT_BYTES = 128 * 1024
EVIDENCE_CHARACTERS = 16_000
EXCERPT_CHARACTERS = 2_000
EXCERPT_LINES = 20


class Tail:
    def __init__(self) -> None:
        self._kept = bytearray()
        self._overflowed = False

    def add(self, chunk: bytes) -> None:
        self._kept += chunk
        if len(self._kept) > KEPT_BYTES:
            del self._kept[:-KEPT_BYTES]
            self._overflowed = True

    def raw(self) -> str:
        return self._kept.decode(errors="replace")

    def redacted(self, redactor: Redactor, limit: int = EVIDENCE_CHARACTERS) -> tuple[str, bool]:
        """The last `limit` characters that are safe to show, and whether there were more."""
        text = redactor.log(self.raw())
        if self._overflowed:
            # Half a secret is not recognised. The first one may have lost its start, the last may still be coming.
            margin = cut_margin(redactor)
            text = text[margin:]
            text = text[: text.rfind("\n") + 1] or text[:-margin]
            text = re.sub(r"\A\S*(?=\s)", "", text)
        if len(text) <= limit:
            return text, self._overflowed
        return text[-limit:].partition("\n")[2] or text[-limit:], True

    def excerpt(self, redactor: Redactor) -> str | None:
        """The last few lines, for a failure's `actual`."""
        text, _ = self.redacted(redactor, EXCERPT_CHARACTERS)
        return "\n".join(text.strip().splitlines()[-EXCERPT_LINES:]) or None
