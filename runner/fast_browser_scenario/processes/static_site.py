"""Serves one folder on loopback: `python static_site.py FOLDER PORT`. Needs only the standard library."""

import io
import socketserver
import sys
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from typing import Any, BinaryIO

# The system's own table differs between machines, and a browser refuses a module of the wrong type.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".map": "application/json",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".avif": "image/avif",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    extensions_map = TYPES

    def __init__(self, request: Any, address: Any, server: "Site") -> None:
        super().__init__(request, address, server, directory=str(server.folder))

    def send_head(self) -> io.BytesIO | BinaryIO | None:
        asked = Path(self.translate_path(self.path))
        # A link inside the folder may point out of it.
        reachable = (asked, asked / "index.html", asked / "index.htm")
        if "\0" in str(asked) or not all(path.resolve().is_relative_to(self.directory) for path in reachable):
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        # Dates count whole seconds, so a file that a step has just rewritten would pass as unchanged.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def list_directory(self, path: object) -> None:
        self.send_error(HTTPStatus.NOT_FOUND, "This folder has no index.html")

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()


class Site(socketserver.ThreadingTCPServer):
    allow_reuse_address = sys.platform != "win32"  # There it would share a port that is in use.
    daemon_threads = True
    request_queue_size = 128

    def __init__(self, folder: Path, port: int) -> None:
        self.folder = folder.resolve()
        super().__init__(("127.0.0.1", port), Handler)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


if __name__ == "__main__":
    if not Path(sys.argv[1]).is_dir():
        sys.exit(f"The folder {sys.argv[1]} does not exist.")
    Site(Path(sys.argv[1]), int(sys.argv[2])).serve_forever()
