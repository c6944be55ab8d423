"""The kept runs' captures, served to this machine alone. It shows saved results and computes none.

Every address starts with a token that only the person who started it sees, because a run's files are private and other
users of the machine can reach loopback too. A picture is served only if the run's report names it.
"""

import secrets
import sys
import threading
from collections.abc import Sequence
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from ..core.captures import Picture
from ..core.diagnostics import InvalidInput
from ..core.files import shown_path
from ..core.results import Report
from ..report import html
from ..report.reading import read_report, report_file
from . import approving

_PICTURE_TYPES = {".png": "image/png", ".jpeg": "image/jpeg", ".webp": "image/webp"}
_URGENCY = {"failed": 0, "review": 1, "passed": 2}
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'; form-action 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Viewer(ThreadingHTTPServer):
    def __init__(self, output: Path, port: int = 0) -> None:
        """Start listening. Raises OSError."""
        super().__init__(("127.0.0.1", port), _Request)
        self.output = output
        self.token = secrets.token_urlsafe(18)
        self.hosts = {f"{name}:{self.server_port}" for name in ("127.0.0.1", "localhost")}
        self.writing = threading.Lock()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/{self.token}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser that leaves in the middle of an answer is nothing to report.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    def page(self, folder: Path | None, said: Sequence[str] = (), trouble: Sequence[str] = ()) -> str:
        report = None
        try:
            report = read_report(folder) if folder else None
        except InvalidInput as invalid:
            trouble = _lines(invalid)
        numbered = enumerate(approving.candidates_in(report) if report else [])
        return html.render_page(
            "viewer.html",
            scripts=["captures.js"],
            sources="'self'",
            home=f"/{self.token}/",
            output=shown_path(self.output),
            runs=[run.name for run in approving.finished_runs(self.output)],
            current=folder.name if folder else "",
            report=report,
            candidates=sorted(numbered, key=lambda pair: _URGENCY[pair[1].capture.status]),
            files=_Links(f"/{self.token}/{quote(folder.name)}", _pictures(report, folder))
            if report and folder
            else None,
            said=said,
            trouble=trouble,
        )


class _Links:
    """Stands in for the HTML report's attachments: a picture is linked to, and not embedded."""

    def __init__(self, base: str, pictures: list[Picture]) -> None:
        self._pictures = {
            picture.path: html.Picture(f"{base}/picture/{number}", picture.size.width, picture.size.height)
            for number, picture in enumerate(pictures)
        }

    def picture(self, path: str) -> html.Picture | None:
        return self._pictures.get(path)

    def link(self, path: str) -> str:
        return ""


class _Request(BaseHTTPRequestHandler):
    server: Viewer
    timeout = 30

    def do_GET(self) -> None:
        if (route := self._route()) is None:
            return
        match route:
            case folder, []:
                self._send_page(self.server.page(folder))
            case Path() as folder, ["picture", number]:
                self._send_picture(folder, number)
            case _:
                self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        if (route := self._route()) is None:
            return
        if self.headers.get("Origin") != f"http://{self.headers['Host']}":
            self.send_error(HTTPStatus.FORBIDDEN, explain="Only the viewer's own page may approve.")
            return
        match route:
            case Path() as folder, ["approve", number]:
                self._approve(folder, number)
            case _:
                self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: object) -> None:
        """Addresses hold the token."""

    def _route(self) -> tuple[Path | None, list[str]] | None:
        """The run that is asked about, and the rest of the address. None when the request was refused."""
        token, *parts = [unquote(part) for part in urlsplit(self.path).path.split("/") if part] or [""]
        # Another site can point its own name at 127.0.0.1, but the browser then sends that name as the host.
        own_host = self.headers.get("Host") in self.server.hosts
        if not (own_host and secrets.compare_digest(token.encode(), self.server.token.encode())):
            self.send_error(HTTPStatus.FORBIDDEN, explain="Open the whole address that `view` printed")
            return None
        runs = {folder.name: folder for folder in approving.finished_runs(self.server.output)}
        if not parts:
            return next(iter(runs.values()), None), []
        if parts[0] not in runs:
            self.send_error(HTTPStatus.NOT_FOUND, explain="This run is no longer kept")
            return None
        return runs[parts[0]], parts[1:]

    def _approve(self, folder: Path, number: str) -> None:
        said: list[str] = []
        try:
            chosen = [
                candidate
                for index, candidate in enumerate(approving.candidates_in(read_report(folder)))
                if str(index) == number and _within(candidate.capture.manifest.path, folder)
            ]
            with self.server.writing:
                said += approving.approve(chosen)
            trouble = [] if chosen else ["This run has no such capture."]
        except InvalidInput as invalid:
            trouble = _lines(invalid)
        except OSError as error:
            trouble = [f"The baseline cannot be written: {error.strerror}."]
        self._send_page(self.server.page(folder, said, trouble), HTTPStatus.CONFLICT if trouble else HTTPStatus.OK)

    def _send_picture(self, folder: Path, number: str) -> None:
        try:
            paths = {str(index): Path(each.path) for index, each in enumerate(_pictures(_report(folder), folder))}
            kind, content = _PICTURE_TYPES[paths[number].suffix], paths[number].read_bytes()
        except (InvalidInput, KeyError, OSError):
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self._send(HTTPStatus.OK, kind, content)

    def _send_page(self, page: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self._send(status, "text/html; charset=utf-8", page.encode(errors="replace"))

    def _send(self, status: HTTPStatus, kind: str, content: bytes) -> None:
        self.send_response(status)
        for name, value in {**_HEADERS, "Content-Type": kind, "Content-Length": str(len(content))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)


def _report(folder: Path) -> Report:
    """Each picture's request needs it, and a large one is slow to read. Raises InvalidInput and OSError."""
    return _report_as_of(folder, report_file(folder).stat().st_mtime_ns)


@lru_cache(maxsize=2)
def _report_as_of(folder: Path, modified: int) -> Report:
    return read_report(folder)


def _pictures(report: Report, folder: Path) -> list[Picture]:
    named: list[Picture | None] = []
    for capture in (candidate.capture for candidate in approving.candidates_in(report)):
        named += [capture.picture, capture.reference.picture if capture.reference else None]
        named += [capture.comparison.before, capture.comparison.diff] if capture.comparison else []
    return [picture for picture in named if picture and _within(picture.path, folder)]


def _within(path: str, folder: Path) -> bool:
    """A report may come from another machine, and a link in its folder may lead anywhere."""
    return Path(path).resolve().is_relative_to(folder.resolve())


def _lines(invalid: InvalidInput) -> list[str]:
    return [" ".join(filter(None, [each.message, each.hint])) for each in invalid.diagnostics]
