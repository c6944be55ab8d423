"""Telling from a folder's files how its site is started. Nothing is run to find out."""

import json
import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pydantic import BaseModel, Field

from ..core.diagnostics import Diagnostic, InvalidInput
from .draft import site_of
from .yaml_writer import literal

_ONE_BUILD_CACHE = "One server is shared by all scenarios, because copies would share one build cache."
_ONE_DATABASE = (
    "One server is shared by all scenarios, because copies would share your development database.\n"
    "Scenarios change that database. To spare it, point your settings at a file in ${scratch} with `env`,\n"
    "create it with `prepare`, and write `per: worker`."
)
_ERROR_PAGE = re.compile(r"[45](\d\d|0x)\b")
_HTML_FOLDERS = (".", "public", "site", "www", "docs", "dist", "build")
_LOCK_FILES = {"pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun"}


@dataclass(frozen=True)
class Project:
    kind: str
    settings: dict[str, Any]
    explanation: str
    """Why the settings are as they are, for a comment above them."""
    first_page: str = "/"
    title: str | None = None
    shows_text: bool = True
    to_do: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Framework:
    name: str
    package: str
    program: str
    arguments: str = "--port ${port}"


# Frameworks that are built on Vite come before it.
_FRAMEWORKS = (
    # Unless it is told its host, Next.js refuses its own scripts' socket there, and no page comes alive.
    _Framework("Next.js", "next", "next dev", "--hostname 127.0.0.1 --port ${port}"),
    _Framework("Nuxt", "nuxt", "nuxt dev"),
    _Framework("Astro", "astro", "astro dev"),
    _Framework("Angular", "@angular/cli", "ng serve"),
    _Framework("Vite", "vite", "vite", "--port ${port} --strictPort"),
)


class _Package(BaseModel):
    scripts: dict[str, str] = {}
    dependencies: dict[str, str] = {}
    dev_dependencies: dict[str, str] = Field(default={}, alias="devDependencies")


def detect(folder: Path) -> Project | None:
    """A back end often has a package.json for its styles, and a Node site an index.html, hence the order."""
    finders = (_django, _rails, _laravel, _flask, _fastapi, _node, _plain_html)
    return next(filter(None, (find(folder) for find in finders)), None)


def running_site(url: str) -> Project:
    """Raises InvalidInput."""
    if not site_of(url):
        raise InvalidInput(Diagnostic(message="--base-url is not an address", hint="write it like https://example.com"))
    return Project(
        "a site that is already running", {"base_url": literal(url)}, "This site is never started or stopped."
    )


def _django(folder: Path) -> Project | None:
    manage = next((file for file in _nearby(folder, "manage.py") if "django" in _text(file).lower()), None)
    if manage is None:
        return None
    settings = re.search(r"""DJANGO_SETTINGS_MODULE["'],\s*["'](\w+)""", _text(manage))
    urls = _text(manage.parent / settings[1] / "urls.py") if settings else ""
    routes = re.findall(r"""^[^#\n:]*\bpath\(\s*["']([^"'<]*)["']""", urls, re.MULTILINE)
    # Until a project has pages of its own, Django shows a welcome page at the root.
    page = "/" if routes in ([], ["admin/"]) or "" in routes else "/admin/" if "admin/" in routes else f"/{routes[0]}"
    script = shlex.quote(manage.relative_to(folder).as_posix())
    command = f"{_python(folder)} {script} runserver 127.0.0.1:${{port}} --noreload"
    return Project("Django", _server(command, page), _ONE_DATABASE, page)


def _flask(folder: Path) -> Project | None:
    for file in [*sorted(folder.glob("*.py")), *sorted(folder.glob("[!.]*/__init__.py"))]:
        source = _text(file)
        if re.search(r"=\s*(flask\.)?Flask\(", source) and not file.name.startswith(("test", "conftest")):
            page = _first_route(source) or "/"
            app = shlex.quote(file.parent.name if file.name == "__init__.py" else file.stem)
            command = f"{_python(folder)} -m flask --app {app} run --port ${{port}}"
            return Project("Flask", _server(command, page), _ONE_DATABASE, page)
    return None


def _fastapi(folder: Path) -> Project | None:
    for file in (file for pattern in ("*.py", "[!.]*/*.py", "src/*/*.py") for file in sorted(folder.glob(pattern))):
        source = _text(file)
        app = re.search(r"^(\w+)(?:\s*:\s*[\w.]+)?\s*=\s*(?:fastapi\.)?FastAPI\(", source, re.MULTILINE)
        parts = file.relative_to(folder).with_suffix("").parts
        if app and not any(part.startswith(("test", "conftest")) for part in parts):
            root, parts = (["--app-dir", "src"], parts[1:]) if parts[0] == "src" else ([], parts)
            module = ".".join(parts).removesuffix(".__init__")
            command = f"{_python(folder)} -m uvicorn {shlex.join([*root, f'{module}:{app[1]}'])} --port ${{port}}"
            # Every FastAPI app has this page, and unlike /docs it needs nothing from the internet.
            page = _first_route(source) or "/openapi.json"
            return Project("FastAPI", _server(command, page), _ONE_DATABASE, page)
    return None


def _first_route(source: str) -> str | None:
    """Of those that a Flask or FastAPI module declares, and that take no parameter."""
    routes = re.findall(r"""(?:@\w+\.(?:route|get)\(|\.mount\((?=\s*["']/["']))\s*["'](/[^"'<{]*)["']""", source)
    return "/" if "/" in routes else next(iter(routes), None)


def _rails(folder: Path) -> Project | None:
    if not ((folder / "bin/rails").is_file() and (folder / "config/application.rb").is_file()):
        return None
    # With a pid file of its own, it starts even while you run the app yourself.
    command = "bin/rails server --binding 127.0.0.1 --port ${port} --pid ${scratch}/server.pid"
    return _with_built_assets("Rails", command, folder, [])


def _laravel(folder: Path) -> Project | None:
    if not ((folder / "artisan").is_file() and "laravel/framework" in _text(folder / "composer.json")):
        return None
    # While it may reload, artisan keeps `env` from the server.
    command = "php artisan serve --host 127.0.0.1 --port ${port} --no-reload"
    to_do = [] if (folder / "vendor").exists() else ["Install the project's PHP packages: composer install"]
    return _with_built_assets("Laravel", command, folder, to_do)


def _with_built_assets(kind: str, command: str, folder: Path, to_do: list[str]) -> Project:
    """Such an app's package.json only makes its scripts and styles. Built once, they need no second server."""
    package, settings = _package(folder) or _Package(), _server(command, "/")
    if builds := [f"{_manager(folder)} run {name}" for name in ("build", "build:css") if name in package.scripts]:
        settings["server"]["prepare"] = builds
        to_do = [*to_do, *_packages_to_install(folder, package)]
    return Project(kind, settings, _ONE_DATABASE, to_do=to_do)


def _package(folder: Path) -> _Package | None:
    try:
        return _Package.model_validate(json.loads((folder / "package.json").read_bytes()))
    except (OSError, ValueError):
        return None


def _manager(folder: Path) -> str:
    return next((name for lock, name in _LOCK_FILES.items() if (folder / lock).exists()), "npm")


def _packages_to_install(folder: Path, package: _Package) -> list[str]:
    installed = any((parent / "node_modules").exists() for parent in (folder, *folder.parents))
    is_needed = not installed and (package.dependencies or package.dev_dependencies)
    return [f"Install the project's packages: {_manager(folder)} install"] if is_needed else []


def _node(folder: Path) -> Project | None:
    if (package := _package(folder)) is None:
        return None
    manager, to_do = _manager(folder), _packages_to_install(folder, package)
    packages = package.dependencies | package.dev_dependencies
    if framework := next((known for known in _FRAMEWORKS if known.package in packages), None):
        command = _framework_command(framework, package, manager)
        return Project(framework.name, _node_server(command), _ONE_BUILD_CACHE, to_do=to_do)
    if script := next((name for name in ("start", "dev") if name in package.scripts), None):
        explanation = "The server has to listen on the port in the environment variable PORT.\n"
        explanation += "If it always uses the same one, add that as `port`."
        return Project("Node", _node_server(f"{manager} run {script}"), explanation, to_do=to_do)
    return None


def _framework_command(framework: _Framework, package: _Package, manager: str) -> str:
    """The project's own script if it ends by starting the server, since only then do added arguments reach it."""
    starts_server = re.compile(rf"(^|\s){framework.program}( dev| serve)?( -[^&|;\"']*)?$")
    for name in ("dev", "start", "serve"):
        script = package.scripts.get(name, "").strip()
        if starts_server.search(script) and not re.search(r"\s(--port|-p)\b", script):
            return f"{manager} run {name}{' --' if manager == 'npm' else ''} {framework.arguments}"
    runner = {"npm": "npm exec --no --", "pnpm": "pnpm exec", "yarn": "yarn run", "bun": "bun run"}[manager]
    return f"{runner} {framework.program} {framework.arguments}"


def _node_server(command: str) -> dict[str, Any]:
    # BROWSER=none keeps a development server from opening a window of its own. It compiles a page on the first visit.
    return {"server": {"command": command, "env": {"BROWSER": "none"}, "per": "run"}, "timeouts": {"navigation": "60s"}}


def _plain_html(folder: Path) -> Project | None:
    indexes = (folder / name / "index.html" for name in _HTML_FOLDERS)
    others = (file for name in _HTML_FOLDERS for file in sorted((folder / name).glob("*.htm*")))
    page = next((file for file in (*indexes, *others) if file.is_file() and not _ERROR_PAGE.match(file.name)), None)
    if page is None:
        return None
    path = "/" if page.name == "index.html" else f"/{quote(page.name)}"
    server = {"static": page.parent.relative_to(folder).as_posix(), **({} if path == "/" else {"ready": path})}
    outline = _Outline()
    outline.feed(_text(page))
    title = " ".join(outline.title.split())
    return Project(
        "plain HTML",
        {"server": server | {"per": "run"}},
        "The files in this folder are served as they are, on this machine only.",
        path,
        # Which letters other bytes stand for depends on the encoding that the browser settles on.
        title=literal(title) if title and title.isascii() else None,
        shows_text=outline.has_text,
    )


class _Outline(HTMLParser):
    title = ""
    has_text = False
    _inside = ""

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._inside = tag

    def handle_endtag(self, tag: str) -> None:
        self._inside = ""

    def handle_data(self, data: str) -> None:
        if self._inside == "title":
            self.title = self.title or data
        elif self._inside not in ("script", "style", "noscript") and re.search(r"\w", data):
            self.has_text = True


def _server(command: str, page: str) -> dict[str, Any]:
    return {"server": {"command": command, **({} if page == "/" else {"ready": page}), "per": "run"}}


def _python(folder: Path) -> str:
    for name in (".venv", "venv", "env"):
        # On Windows, this way to write it finds Scripts\python.exe, so the project's file suits every system.
        if any((folder / name / program).exists() for program in ("bin/python", "Scripts/python.exe")):
            return f"{name}/bin/python"
    tools = {"uv.lock": "uv run python", "poetry.lock": "poetry run python", "Pipfile": "pipenv run python"}
    return next((command for lock, command in tools.items() if (folder / lock).exists()), "python3")


def _nearby(folder: Path, name: str) -> Iterator[Path]:
    yield from folder.glob(name)
    yield from sorted(folder.glob(f"[!.]*/{name}"))


def _text(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        return ""
