"""A mail as a mail program would show it: its HTML or else its text, with no scripts and no other site's pictures."""

import base64
import re
from email.message import EmailMessage, MIMEPart
from html import escape
from html.parser import HTMLParser

from ..core.addresses import origin_of

_BARE_LINK = re.compile(r"""https?://[^\s<>"]*[^\s<>"'.,;:!?)\]]""", re.IGNORECASE)
# The mail's body becomes the body of our page, so its own title and redirects must go.
_DROPPED_WITH_CONTENT = {"script", "title", "iframe", "object"}
_DROPPED = {"html", "head", "meta", "base", "link", "embed", *_DROPPED_WITH_CONTENT}
_HEADER_STYLE = "font: 15px sans-serif; color: #222; background: #eee; padding: 8px 16px; margin-bottom: 16px"


def content_policy(base_url: str | None) -> str:
    """The header that keeps scripts from running, whatever the cleaning below overlooks."""
    own = origin_of(base_url) if base_url else ""
    return f"default-src 'none'; style-src 'unsafe-inline'; img-src data: {own}"


def as_page(message: EmailMessage, base_url: str | None) -> str:
    subject, sender = (escape(str(message.get(name, ""))) for name in ("Subject", "From"))
    names = [name for part in message.walk() if part.is_attachment() and (name := part.get_filename())]
    attached = f"<div>Attached: {escape(', '.join(names))}</div>" if names else ""
    return (
        f'<!doctype html><meta charset="utf-8"><title>{subject}</title><link rel="icon" href="data:,">'
        f'<meta name="viewport" content="width=device-width">'
        f'<header style="{_HEADER_STYLE}"><b>{subject}</b><div>From {sender}</div>{attached}</header>'
        + _body(message, base_url)
    )


def _body(message: EmailMessage, base_url: str | None) -> str:
    part = message.get_body(("html", "plain"))
    if part is None:
        return ""
    if part.get_content_subtype() == "html":
        cleaner = _Cleaner(message, base_url)
        cleaner.feed(_text_of(part))
        cleaner.close()
        return "".join(cleaner.pieces)
    pieces = re.split(f"({_BARE_LINK.pattern})", _text_of(part), flags=re.IGNORECASE)
    linked = (f'<a href="{text}">{text}</a>' if index % 2 else text for index, text in enumerate(map(escape, pieces)))
    return f'<pre style="white-space: pre-wrap; overflow-wrap: anywhere">{"".join(linked)}</pre>'


def _text_of(part: MIMEPart) -> str:
    try:
        return _bytes_of(part).decode(part.get_content_charset("utf-8"), errors="replace")
    except LookupError:
        return "This mail is in an encoding that is not known."


def _bytes_of(part: MIMEPart) -> bytes:
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


class _Cleaner(HTMLParser):
    def __init__(self, message: EmailMessage, base_url: str | None) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._own = f"{origin_of(base_url)}/" if base_url else "data:"
        self._embedded = {f"cid:{str(part['Content-ID']).strip('<> ')}": part for part in message.walk()}
        self._inside: str | None = None
        """The element whose content is being left out, or style, whose content is not HTML."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._inside:
            return
        if tag in _DROPPED_WITH_CONTENT or tag == "style":
            self._inside = tag
        if tag not in _DROPPED:
            kept = ((name, self._attribute(name, value or "")) for name, value in attrs)
            written = "".join(f' {name}="{escape(value)}"' for name, value in kept if value is not None)
            self.pieces.append(f"<{tag}{written}>")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag not in _DROPPED:
            self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        if tag == self._inside:
            self._inside = None
        if not self._inside and tag not in _DROPPED:
            self.pieces.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        if self._inside in (None, "style"):
            self.pieces.append(data if self._inside else escape(data))

    def _attribute(self, name: str, value: str) -> str | None:
        """None drops it. Without `target`, a link opens in the mail's own tab, where the next step looks."""
        if name in ("target", "srcset", "ping") or name.startswith("on"):
            return None
        if name not in ("src", "background"):
            return value
        if (part := self._embedded.get(value)) is not None:
            return f"data:{part.get_content_type()};base64,{base64.b64encode(_bytes_of(part)).decode()}"
        return value if value.startswith(("data:", self._own)) else None
