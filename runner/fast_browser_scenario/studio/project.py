"""The project's files, as far as the studio may read and write them."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from ..core.files import shown_path, write_atomically
from ..core.redaction import Redactor
from ..engine.secrets import Secrets
from ..spec.discovery import ENDINGS, SETTINGS_FILES, settings_file
from ..spec.document import read_text
from ..spec.environments import secrets_of_environments
from ..spec.nodes import MAX_FILE_BYTES
from ..spec.plan import Plan
from ..visual.storage import BASELINES, sha256
from .protocol import File, FileKind, Refused, Saved

_BYTE_ORDER_MARK = "\ufeff"
_NEW_FILE_MODE = 0o644


class Project:
    """Files are named as in messages: by their path from the working folder."""

    def __init__(self, folder: Path, output: Path) -> None:
        self.folder, self.output = folder.resolve(), output.absolute()
        self.redactor = Redactor()
        self.has_learned_secrets = False
        """Of the whole suite."""
        self._secret_files: set[Path] = set()

    @property
    def scenarios(self) -> Path:
        """The folder that is listed, and that new scenarios go into."""
        inner = self.folder / "scenarios"
        return inner if inner.is_dir() else self.folder

    @property
    def settings(self) -> Path | None:
        return settings_file(self.scenarios)

    def learn_secrets(self, plan: Plan) -> None:
        """From now on they are masked, and their files cannot be opened."""
        secrets = Secrets(self.redactor)
        for declared in (*(run.settings.secrets for run in plan.runs), *secrets_of_environments(plan)):
            secrets.learn(declared)
            self._secret_files |= {secret.file.resolve() for secret in declared.values() if secret.file}

    def holds(self, path: Path) -> bool:
        """Links are followed, since one may lead anywhere."""
        return path.resolve().is_relative_to(self.folder) or path.resolve() == self.settings

    def may_read(self, path: Path) -> bool:
        real = path.resolve()
        if not self.holds(real) or real in self._secret_files:
            return False
        return not any(part.startswith(".") and part != ".." for part in self._parts(real))

    def may_open(self, path: Path) -> bool:
        real = path.resolve()
        if not self.may_read(real) or real.is_relative_to(self.output.resolve()):
            return False
        return real.suffix.lower() in ENDINGS and BASELINES not in self._parts(real)

    def _parts(self, path: Path) -> tuple[str, ...]:
        return Path(os.path.relpath(path, self.folder)).parts

    def path_of(self, name: str) -> Path:
        with suppress(ValueError, OSError):  # Such as a name with a zero byte.
            if self.may_open(path := Path(os.path.normpath(Path(name).absolute()))):
                return path
        raise Refused("The studio opens only the scenarios, flows and settings of this project.")

    def kind_of(self, path: Path) -> FileKind:
        if path.name in SETTINGS_FILES:
            return "settings"
        return "flow" if any(part.startswith("_") for part in self._parts(path)) else "scenario"

    def read(self, name: str) -> File:
        """Raises Refused and InvalidInput."""
        path = self.path_of(name)
        if not path.is_file():
            raise Refused(f"There is no file {name}. It may have been renamed or deleted.")
        text = read_text(path)
        return File(name=shown_path(path), kind=self.kind_of(path), text=text, version=sha256(text.encode()))

    def save(self, name: str, text: str, version: str | None) -> Saved:
        """Replace the file only if it is still at `version`. With None, only if there is no such file."""
        path = self.path_of(name).resolve()
        if len(text.encode(errors="replace")) > MAX_FILE_BYTES:
            raise Refused("This is larger than the limit of 1 MB, so it was not saved. Split it into several files.")
        mode = _NEW_FILE_MODE
        if version is not None or path.exists():
            if (on_disk := self.read(name)).version != version or on_disk.text == text:
                return Saved(file=on_disk, is_conflict=on_disk.text != text)
            if not os.access(path, os.W_OK):
                raise Refused(f"{name} is read-only, so it was not saved.")
            text, mode = _in_the_manner_of(path.read_bytes().decode(), text), stat.S_IMODE(path.stat().st_mode)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text, mode)
        return Saved(file=self.read(name), is_conflict=False)


def _in_the_manner_of(old: str, text: str) -> str:
    """The editor has plain line ends and no byte order mark. The file keeps its own."""
    mark = _BYTE_ORDER_MARK if old.startswith(_BYTE_ORDER_MARK) else ""
    return mark + (text.replace("\n", "\r\n") if "\r\n" in old else text)
