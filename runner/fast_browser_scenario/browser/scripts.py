"""The code that runs inside pages, joined from the files in `page/`."""

import json
import re
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).with_name("page")
# The other files use these ones' constants as they are set up.
_FOUNDATION = ("dom.js", "roles.js", "names.js")
_ENTRY = 'window["fast-browser-scenario"]'


def call_script(command: str, args: object, as_element: bool = False) -> str:
    """An expression that runs one of the page's `commands`. It gives null where that is not installed."""
    # The request stays one string literal, so nothing in it is ever read as code.
    return f"{_ENTRY}?.({json.dumps(json.dumps([command, args, as_element]))}) ?? null"


@cache
def page_script() -> str:
    """`activity.js` runs at once. The rest shares one scope with it, and is set up on the first call."""
    later = [path for path in sorted(_FOLDER.glob("*.js")) if path.name not in ("activity.js", *_FOUNDATION)]
    library = "\n".join(map(_code, [*(_FOLDER / name for name in _FOUNDATION), *later]))
    return f"""(() => {{
if ({_ENTRY}) return;
{_code(_FOLDER / "activity.js")}
const questions = {{}};
const commands = {{}};
function load() {{
{library}
return {{ forget, lend: () => ({{ {_declared()} }}) }};
}}
let library;
Object.defineProperty(window, "fast-browser-scenario", {{ value: async (request) => {{
  (library ??= load()).forget();
  if (typeof request === "function") return request({{ ...library.lend(), questions, commands }});
  const [name, args, asElement] = JSON.parse(request);
  if (!commands[name] || (name === "ask" && !questions[args.name])) return null;
  try {{
    const result = await commands[name](args);
    // By `this`, since some old libraries give every array a toJSON.
    return asElement ? result : JSON.stringify([result], function (key) {{ return this[key] ?? null; }});
  }} catch (error) {{
    throw error.reason === "gone" ? new Error("the element is detached") : error;
  }}
}} }});
}})();"""


@cache
def extension_script(*paths: Path) -> str:
    """A file that only some steps need. It sees the library's functions, and adds `questions` and `commands`."""
    code = "\n".join(map(_code, paths))
    return f"{_ENTRY}(({{ {_declared()}, questions, commands }}) => {{ {{\n{code}\n}} }})"


def _declared() -> str:
    # As written, since only the indentation tells a top-level name from a local one.
    code = "\n".join(path.read_text(encoding="utf-8") for path in sorted(_FOLDER.glob("*.js")))
    return ", ".join(re.findall(r"^(?:async function|function\*?|const|class) (\w+)", code, re.MULTILINE))


@cache
def _code(path: Path) -> str:
    code = re.sub(r"^\s*//.*\n|^ +", "", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
    # One character beyond ASCII would make the browser carry the whole script at two bytes each.
    return re.sub(r"[^\x00-\x7f]", lambda sign: json.dumps(sign[0])[1:-1], code)
