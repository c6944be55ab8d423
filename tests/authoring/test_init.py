import json
import sys

import pytest

from fast_browser_scenario.authoring.projects import detect
from tests.authoring.demo import PATIENT, django_project
from tests.authoring.npm import installed
from tests.support import cli, write

MANAGE = "os.environ.setdefault('DJANGO_SETTINGS_MODULE', 'shop.settings')  # django"


def package(scripts, *dependencies):
    return json.dumps({"scripts": scripts, "devDependencies": dict.fromkeys(dependencies, "*")})


def html(folder):
    write(folder, {"index.html": "<title>Plain: #1</title><h1>Hello</h1>"})


def flask(folder):
    app = """
        from flask import Flask
        app = Flask(__name__)

        @app.get("/hello")
        def hello():
            return "Hello"
    """
    write(folder, {"site_app.py": app})


def vite(folder):
    (folder / "node_modules").symlink_to(installed("vite@8.4.5"))
    files = {
        "package.json": package({"dev": "vite"}, "vite"),
        "vite.config.mjs": "export default {cacheDir: '.cache'}",
        "index.html": '<div id="app"></div><script type="module" src="/main.js"></script>',
        "main.js": "document.querySelector('#app').textContent = 'Drawn by a script'",
    }
    write(folder, files)


@pytest.mark.parametrize("make", [html, django_project, flask, vite])
def test_init_then_a_run_passes(tmp_path, monkeypatch, make):
    make(tmp_path)
    monkeypatch.setenv("PATH", sys.executable.rpartition("/")[0], prepend=":")
    assert cli("init", cwd=tmp_path).code == 0
    settings = tmp_path / "fast-browser.yaml"
    settings.write_text(settings.read_text().partition("timeouts:")[0] + PATIENT)
    outcome = cli("scenarios", cwd=tmp_path)
    assert (outcome.code, "1 passed" in outcome.stdout) == (0, True), outcome.stdout


def test_the_first_scenario_fails_on_a_page_that_has_gone_blank(tmp_path):
    cli("init", cwd=write(tmp_path, {"index.html": "<h1>Hello</h1>"}))
    write(tmp_path, {"index.html": "<h1></h1>"})
    assert cli("scenarios", cwd=tmp_path).code == 1


@pytest.mark.parametrize(
    ("files", "server"),
    [
        (
            {"package.json": package({"dev": "next dev --turbopack"}, "next")},
            {"command": "npm run dev -- --hostname 127.0.0.1 --port ${port}"},
        ),
        (
            {"package.json": "\ufeff" + package({"dev": "vite"}, "vite"), "pnpm-lock.yaml": ""},
            {"command": "pnpm run dev --port ${port} --strictPort"},
        ),
        (
            {"package.json": package({"dev": "vite & node api.js"}, "vite")},
            {"command": "npm exec --no -- vite --port ${port} --strictPort"},
        ),
        ({"package.json": package({"start": "node server.js"})}, {"command": "npm run start"}),
        ({"package.json": "{", "public/index.html": ""}, {"static": "public"}),
        ({"my page.html": ""}, {"static": ".", "ready": "/my%20page.html"}),
        (
            {"web app/manage.py": MANAGE, ".venv/bin/python": "", "package.json": package({"dev": "vite"}, "vite")},
            {"command": ".venv/bin/python 'web app/manage.py' runserver 127.0.0.1:${port} --noreload"},
        ),
        (
            {"manage.py": MANAGE, "shop/urls.py": "# path('', home)\n[path('api/', api),\n path('admin/', admin)]"},
            {"ready": "/admin/"},
        ),
        (
            {"blog/__init__.py": "app = Flask(__name__)", "uv.lock": ""},
            {"command": "uv run python -m flask --app blog run --port ${port}"},
        ),
        (
            {"src/shop/main.py": "api: FastAPI = FastAPI()\n@api.get('/items/{id}')", "tests/a.py": "app = FastAPI()"},
            {"command": "python3 -m uvicorn --app-dir src shop.main:api --port ${port}", "ready": "/openapi.json"},
        ),
        (
            {"bin/rails": "", "config/application.rb": "", "public/404.html": ""},
            {"command": "bin/rails server --binding 127.0.0.1 --port ${port} --pid ${scratch}/server.pid"},
        ),
        (
            {
                "artisan": "",
                "composer.json": '{"require": {"laravel/framework": "^12"}}',
                "package.json": package({"dev": "vite", "build": "vite build"}, "vite"),
            },
            {"command": "php artisan serve --host 127.0.0.1 --port ${port} --no-reload", "prepare": ["npm run build"]},
        ),
        ({"public/404.html": "", "public/about.html": ""}, {"ready": "/about.html"}),
    ],
)
def test_the_server_follows_from_the_files(tmp_path, files, server):
    assert detect(write(tmp_path, files)).settings["server"].items() >= {**server, "per": "run"}.items()


def test_nothing_is_overwritten_and_a_second_init_changes_nothing(tmp_path):
    mine = {"index.html": "Hello", "fast-browser.yaml": "# mine", "scenarios/mine.yaml": "steps: [reload]"}
    write(tmp_path, {**mine, ".gitignore": b"dist\r\n.env", "reports/views.py": ""})

    def contents():
        return {str(path.relative_to(tmp_path)): path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    cli("init", cwd=tmp_path)
    first = contents()
    assert {name: first[name].decode() for name in mine} == mine
    assert (
        first[".gitignore"]
        == b"dist\r\n.env\r\n# Reports of fast-browser-scenario\r\n/reports/????-??-??_??-??-??_*/\r\n"
    )
    assert "wrote" not in cli("init", cwd=tmp_path).stdout
    assert contents() == first


def test_an_unknown_project_gets_files_that_check_and_is_told_what_to_fill_in(tmp_path):
    assert "say where your site is" in cli("init", cwd=tmp_path).stdout
    assert cli("--check", "scenarios", cwd=tmp_path).code == 0
    assert "reports/\n" in (tmp_path / ".gitignore").read_text()
