"""From the words of a command to what Windows can start."""

import re
import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path

_SCRIPTS = (".cmd", ".bat")
_STARTABLE = (".com", ".exe", *_SCRIPTS)


def command_line(words: list[str], cwd: Path, env: Mapping[str, str]) -> str:
    """Raises FileNotFoundError, and ValueError for a word that a .cmd file would not get as it is."""
    program = _find(words[0], cwd, env.get("PATH", ""))
    if program.suffix.lower() not in _SCRIPTS:
        return subprocess.list2cmdline([program, *words[1:]])
    # Such a file, as npm is, runs in cmd.exe, which reads its arguments as commands unless they are in quotes.
    line = " ".join(map(_for_cmd, [str(program), *words[1:]]))
    return f'"{env.get("COMSPEC", "cmd.exe")}" /d /v:off /s /c "{line}"'


def _for_cmd(word: str) -> str:
    if re.search(r'["%\r\n]', word):
        raise ValueError('a .cmd or .bat file cannot be given ", % or a line break; pass such text under env')
    return word if re.fullmatch(r"[\w./:@+\\-]+", word) else '"' + re.sub(r"(\\+)$", r"\1\1", word) + '"'


def _find(name: str, cwd: Path, search_path: str) -> Path:
    for candidate in _candidates(name, cwd, search_path):
        endings = ("",) if candidate.suffix.lower() in _STARTABLE else _STARTABLE
        for path in (Path(f"{candidate}{ending}") for ending in endings):
            if path.is_file():
                return path.absolute()
    raise FileNotFoundError(name)


def _candidates(name: str, cwd: Path, search_path: str) -> Iterator[Path]:
    """A scenario that was written on Linux or macOS names Python differently, and should run here too."""
    if re.search(r"[/\\]", name):
        yield (path := cwd / name)
        if path.parent.name == "bin":
            yield path.parent.with_name("Scripts") / path.name.replace("python3", "python")
        return
    for folder in filter(None, search_path.split(";")):
        yield Path(folder.strip('"'), name)
        if name == "python3":
            yield Path(folder.strip('"'), "python")
