import base64
import html
import json
import os
import resource
import subprocess
from urllib.parse import quote, quote_plus

from PIL import Image

from tests.faults.harness import endings, evidence, unruly
from tests.support import COMMAND, write

SECRET = 'Zq7"x&<Kw/9 +Vj'
FORMS = [
    SECRET,
    quote(SECRET),
    quote_plus(SECRET),
    json.dumps(SECRET)[1:-1],
    html.escape(SECRET),
    *(base64.b64encode(b"." * offset + SECRET.encode()).decode()[4:-4] for offset in range(3)),
]
ECHO = " | ".join([*FORMS[:5], *(base64.b64encode(b"." * offset + SECRET.encode()).decode() for offset in range(3))])
REPORTS = [f"--report=_out/report.{ending}" for ending in ("json", "txt", "xml", "html", "md")]
QUICK = "timeout: 2s"


def everything_written(outcome, folder):
    files = [path for name in ("_out", "reports") for path in (folder / name).rglob("*") if path.is_file()]
    assert {path.stat().st_mode & 0o777 for path in files if not path.name.startswith(".")} == {0o600}
    return "\n".join([outcome.stdout, outcome.stderr, *map(str, files), *(path.read_text("latin-1") for path in files)])


def test_no_output_holds_a_secret_a_typed_value_or_hidden_text(run, site, tmp_path):
    script = json.dumps(ECHO).replace("<", "\\u003c")
    shop = site(
        {
            "/text": f"<title>{html.escape(ECHO)}</title><h1>{html.escape(ECHO)}</h1>"
            f"<button>{html.escape(SECRET)}</button>",
            "/console": f"<p>Hi<script>console.error({script}); fetch('/gone/' + encodeURIComponent({script}));"
            f"throw Error({script})</script>",
            "/long": f"<p>Hi<script>throw Error('/?' + 'x'.repeat(31980) + ' ' + {script})</script>",
            "/dialog": f"<p>Hi<script>alert({script})</script>",
            "/form": """<label>Name <input value=prefilled-words oninput="console.error(value)"></label>
                <label>Code <input maxlength=4></label><textarea>drafted-words</textarea>
                <label>Password <input type=password onchange="out.textContent = value"></label><p id=out></p>
                <p hidden>hidden-words</p><button style="display: none">hidden-words too</button>""",
        }
    )
    cases = {
        "text": f"{{open: /text}}, {{see: Other, {QUICK}}}",
        "title": f"{{open: /text}}, {{see_title: Other, {QUICK}}}",
        "names": f"{{open: /text}}, {{click: Zq, {QUICK}}}",
        "console": "{open: /console}",
        "long": "{open: /long}",
        "dialog": "{open: /dialog}",
        "url": "{open: '/missing/${secrets.token}?session=queried-words#fragment-words'}",
        "command": "{run: [sh, -c, 'cat _echo; echo \"$0\" >&2; exit 1', '${secrets.token}']}",
        "excerpt": f"{{open: /form}}, {{see: {json.dumps(SECRET)}, {QUICK}}}",
        "fields": f"{{open: /form}}, {{fill: {{Name: typed-words, Password: password-words}}}}, "
        f"{{click: words, {QUICK}}}",
        "value": f"{{open: /form}}, {{fill: {{Code: typed-words}}, {QUICK}}}",
        "request": "{request: POST /missing, json: {a: body-words}, headers: {X-A: header-words}}",
    }
    files = {f"{name}.yaml": f"steps: [{steps}]" for name, steps in cases.items()}
    files["server.yaml"] = f"server: {unruly('exit', env={'TOKEN': ECHO})}\nsteps: [{{open: /}}]"
    settings = f"base_url: {shop.url}\nsecrets: {{token: {{env: TOKEN}}}}"
    outcome = run({**files, "_echo": ECHO}, *REPORTS, "--workers=3", settings=settings, env={"TOKEN": SECRET})
    assert outcome.report["counts"]["passed"] == 0
    written = everything_written(outcome, tmp_path)
    words = ["prefilled", "drafted", "hidden", "typed", "password", "queried", "fragment", "body", "header"]
    assert [text for text in [*FORMS, "Kw/9", 'Zq7"', *(f"{word}-words" for word in words)] if text in written] == []
    assert "•••" in outcome.runs["command"]["failure"]["actual"]


def test_a_screenshot_covers_a_secret_in_text_a_field_and_a_frame(run, site, tmp_path):
    def page(request):
        shown = html.escape(SECRET if request.path.endswith("secret") else "Plain words")
        red = "color: red; font: bold 30px sans-serif"
        inner = html.escape(f'<p style="{red}">{shown}</p>')
        fields = f'<p style="{red}">{shown}</p><input style="{red}" value="{shown}">'
        written = "<script>frames[1].document.write(document.querySelector('iframe').srcdoc)"
        written += "; frames[1].document.close()</script>"
        return 200, {}, f"""{fields}<iframe srcdoc="{inner}"></iframe><iframe src='javascript:""'></iframe>{written}"""

    scenario = """
        secrets: {token: {env: TOKEN}}
        matrix: {shows: [secret, plain]}
        steps: [{open: '/?${shows}'}, {see: {css: p}, in: {frame: {css: '[srcdoc]'}}}, evidence]
    """
    outcome = run({"a.yaml": scenario}, "--base-url", site({"/": page}).url, env={"TOKEN": SECRET})
    pictures = [
        Image.open(tmp_path / evidence(each, "screenshot")["path"]).convert("RGB") for each in outcome.runs.values()
    ]
    assert [(255, 0, 0) in {colour for _, colour in picture.getcolors(2**24)} for picture in pictures] == [False, True]


def test_a_crash_of_ours_shows_no_secret(run, tmp_path):
    sabotage = """
        import os
        from fast_browser_scenario.steps.timing import Wait

        async def perform(self, scene):
            raise RuntimeError(os.environ["TOKEN"])

        Wait.perform = perform
    """
    write(tmp_path, {"_site/sitecustomize.py": sabotage})
    path = os.pathsep.join([str(tmp_path / "_site"), os.environ.get("PYTHONPATH", "")])
    scenario = "secrets: {token: {env: TOKEN}}\nsteps: [{wait: 1ms}]"
    outcome = run({"a.yaml": scenario}, *REPORTS, env={"TOKEN": SECRET, "PYTHONPATH": path})
    assert (outcome.code, endings(outcome)) == (3, {"a": ("error", "steps", "internal_error")})
    assert "Kw/9" not in everything_written(outcome, tmp_path)


def test_fail_on_and_ignore(run, site):
    shop = site(
        {
            "/throws": "Hi<script>throw Error('widget broke')</script>",
            "/logs": "Hi<script>console.error('widget sulks')</script>",
            "/fetches": "Hi<script>fetch('/api/v1/ads')</script>",
            "/buried": "Hi"
            + "<script>throw Error('widget broke')</script>" * 150
            + "<script>console.error('x')</script>",
        }
    )
    cases = [
        ("throws", "", "page_error"),
        ("throws", "fail_on: []", None),
        ("throws", "ignore: [Widget broke]", None),
        ("logs", "", None),
        ("logs", "fail_on: [console_error]\nignore: [other]", "console_error"),
        ("buried", "fail_on: [console_error]", "console_error"),
        ("fetches", "fail_on: [failed_request]", "failed_request"),
        ("fetches", "fail_on: [failed_request, console_error]\nignore: [favicon, /api/*/ads]", None),
    ]
    files = {
        f"{n}.yaml": f"{settings}\nsteps: [{{open: /{page}}}, {{see: Hi}}]"
        for n, (page, settings, _) in enumerate(cases)
    }
    outcome = run(files, "--base-url", shop.url)
    assert [each["failure"] and each["failure"]["code"] for each in outcome.runs.values()] == [
        case[2] for case in cases
    ]


def test_a_noisy_page_and_a_huge_one_cost_bounded_memory_and_disk(start, site, tmp_path):
    shop = site(
        {
            "/noisy": "Hi<script>for (let n = 0; n < 1e5; n++) { console.log(n); console.error('no', n) }</script>",
            "/huge": "<p id=p style='height: 20px; contain: strict; content-visibility: hidden'></p><p>Hi</p>"
            "<script>p.textContent = 'word '.repeat(1e7)</script>",
        }
    )
    files = {f"{name}.yaml": f"steps: [{{open: /{name}}}, {{see: Never, timeout: 2s}}]" for name in ("noisy", "huge")}
    command = start(files, ".", "--format=json", "--workers=1", "--base-url", shop.url)
    outcome = command.finish()
    assert "/noisy)" in (tmp_path / evidence(outcome.runs["noisy"], "console")["path"]).read_text()
    assert outcome.code == 1
    assert evidence(outcome.runs["noisy"], "console")["status"] == "partial"
    assert command.peak_memory < 150 * 2**20
    assert sum(path.stat().st_size for path in (tmp_path / "reports").rglob("*")) < 2**20


def limited():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def test_files_past_the_limits_are_refused_under_a_memory_cap(tmp_path):
    levels = "".join(f"      l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 9)}]\n" for n in range(12))
    files = {
        "aliases.yaml": f"steps:\n  - request: POST http://localhost/\n    json:\n      l0: &l0 [x]\n{levels}",
        "large.yaml": "steps: [{wait: 1s}]\n" + "# padding\n" * 200_000,
        "deep.yaml": "steps: " + "[" * 100_000 + "]" * 100_000,
        "deep.json": '{"steps": ' + "[" * 100_000 + "]" * 100_000 + "}",
        "matrix.yaml": f"matrix: {json.dumps({key: list(range(100)) for key in 'abcde'})}\nsteps: [{{wait: 1s}}]",
        "flows.yaml": "steps: [{use: _0.yaml}]",
        **{f"_{n}.yaml": f"steps: [{', '.join([f'{{use: _{n + 1}.yaml}}'] * 9)}]" for n in range(12)},
        "_12.yaml": "steps: [{wait: 1s}]",
    }
    done = subprocess.run(
        [*COMMAND, ".", "--format=json"], cwd=write(tmp_path, files), capture_output=True, preexec_fn=limited
    )
    assert (done.returncode, done.stderr) == (2, b"")
    refused = {diagnostic["file"] for diagnostic in json.loads(done.stdout)["diagnostics"]}
    assert {name for name in files if not name.startswith("_")} - {"flows.yaml"} < refused
