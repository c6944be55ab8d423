"""Named profiles: kept between commands, used by one at a time, and deleted only on request."""

import json
import os
import shutil
import socket
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import filelock

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.files import make_private_folder, write_atomically
from ...core.program import data_folder

if TYPE_CHECKING:
    from playwright.async_api import BrowserContext

COOKIES_VERSION = 1
_BROWSER_LOCKS = ("SingletonLock", "SingletonSocket", "SingletonCookie")


def profiles_folder() -> Path:
    chosen = os.environ.get("FAST_BROWSER_PROFILES")
    return Path(chosen).absolute() if chosen else data_folder("profiles")


def _identity(cookie: Mapping[str, object]) -> tuple[object, ...]:
    return tuple(cookie.get(key) for key in ("name", "domain", "path", "partitionKey"))


def saved_profiles() -> list["Profile"]:
    # Only a folder with a file of ours beside it is a profile, whatever else the user keeps there.
    profiles = (Profile(file.stem.removeprefix(".")) for file in sorted(profiles_folder().glob(".*.holder")))
    return [profile for profile in profiles if profile.folder.is_dir()]


@dataclass(frozen=True)
class Profile:
    """Each browser has its own folder inside, since one cannot be trusted with another's files."""

    name: str

    @property
    def folder(self) -> Path:
        return profiles_folder() / self.name

    @property
    def browsers(self) -> list[str]:
        return sorted(path.name for path in self.folder.iterdir() if path.is_dir())

    @property
    def last_used(self) -> datetime:
        return datetime.fromtimestamp(self._holder_file.stat().st_mtime)

    @contextmanager
    def held(self, purpose: str) -> Iterator[None]:
        """Raises Problem (`profile_locked`) at once when another command has the profile."""
        try:
            lock = filelock.FileLock(make_private_folder(profiles_folder()) / f".{self.name}.lock", mode=0o600)
            lock.acquire(blocking=False)
        except filelock.Timeout:
            raise self._locked(self._holder()) from None
        except OSError as error:
            raise Problem(
                Code.PROFILE_UNUSABLE,
                f'the profile "{self.name}" cannot be kept in {profiles_folder()}: {error.strerror}',
                hint="set FAST_BROWSER_PROFILES to a folder that you can write to",
            ) from None
        try:
            # A browser can outlive, for a moment, a command that was killed.
            if pid := self._living_browser():
                raise self._locked(f"a browser (pid {pid})")
            write_atomically(self._holder_file, f"pid {os.getpid()} ({purpose}, since {datetime.now():%H:%M:%S})")
            yield
        finally:
            lock.release()

    def user(self) -> str | None:
        """Who has the profile now."""
        try:
            with filelock.FileLock(profiles_folder() / f".{self.name}.lock", mode=0o600, blocking=False):
                return None
        except filelock.Timeout:
            return self._holder()

    def folder_for(self, browser: str) -> Path:
        """The browser's folder, without the lock files that a crash left. Call it only while the profile is held."""
        folder = make_private_folder(self.folder / browser)
        for name in _BROWSER_LOCKS:
            (folder / name).unlink(missing_ok=True)
        return folder

    def remove(self) -> None:
        with self.held("profile remove"):
            shutil.rmtree(self.folder)
            self._holder_file.unlink()

    async def save_cookies(self, browser: str, context: "BrowserContext") -> None:
        """A browser forgets session cookies when it closes, and its newest lasting ones when it is ended."""
        cookies = await context.cookies()
        if context.pages:  # A browser whose last window has closed may have forgotten them already.
            content = json.dumps({"version": COOKIES_VERSION, "cookies": cookies})
            write_atomically(self._cookies_file(browser), content)

    async def restore_cookies(self, browser: str, context: "BrowserContext") -> None:
        file = self._cookies_file(browser)
        if not file.exists():
            return
        with suppress(ValueError, KeyError, TypeError):
            saved = json.loads(file.read_bytes())
            if saved["version"] == COOKIES_VERSION:
                present = set(map(_identity, await context.cookies()))
                await context.add_cookies([each for each in saved["cookies"] if _identity(each) not in present])
                return
        raise Problem(
            Code.PROFILE_UNUSABLE,
            f"{file} is damaged, or was written by a newer version",
            hint="delete that file and sign in again; the rest of the profile is kept",
        )

    @property
    def _holder_file(self) -> Path:
        return profiles_folder() / f".{self.name}.holder"

    def _cookies_file(self, browser: str) -> Path:
        return self.folder / f"{browser}-cookies.json"

    def _holder(self) -> str:
        with suppress(OSError):
            return self._holder_file.read_text(encoding="utf-8")
        return "another command"

    def _living_browser(self) -> int | None:
        import psutil

        for folder in self.folder.glob("*/"):
            with suppress(OSError, ValueError, psutil.Error):
                host, _, pid = str((folder / "SingletonLock").readlink()).rpartition("-")
                if host == socket.gethostname() and str(folder) in " ".join(psutil.Process(int(pid)).cmdline()):
                    return int(pid)
        return None

    def _locked(self, holder: str) -> Problem:
        return Problem(
            Code.PROFILE_LOCKED,
            f'the profile "{self.name}" is in use by {holder}',
            hint="wait for that to end, close its browser window, or use another profile",
        )
