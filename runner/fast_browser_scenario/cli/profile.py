"""`profile`: the browser profiles that are kept between commands."""

from pathlib import Path
from typing import get_args

import click

from ..browser.launch.profiles import Profile, profiles_folder, saved_profiles
from ..core.addresses import is_whole
from ..core.diagnostics import Diagnostic, InvalidInput, Problem
from ..core.fields import Mistake, profile_name
from ..core.text import closest
from ..core.verdict import EXIT_CODES
from ..engine.racing import Interruption
from ..spec.settings import BrowserName
from .flags import browser_path_flag
from .running import with_signals


@click.group(invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """List, open or remove the profiles that scenarios name with `profile:`."""
    if not context.invoked_subcommand:
        context.invoke(list_profiles)


@command.command("list")
def list_profiles() -> int:
    """Show the saved profiles."""
    profiles = saved_profiles()
    width = max((len(profile.name) for profile in profiles), default=0)
    for profile in profiles:
        state = f"in use by {user}" if (user := profile.user()) else f"last used {profile.last_used:%Y-%m-%d %H:%M}"
        click.echo(f"{profile.name:{width}}  {', '.join(profile.browsers)}  {state}")
    click.echo(
        f"They are kept in {profiles_folder()}"
        if profiles
        else "There are no profiles yet. Make one with: fast-browser-scenario profile open NAME"
    )
    return 0


@command.command("open")
@click.argument("name")
@click.argument("url", required=False)
@click.option("--browser", type=click.Choice(get_args(BrowserName), case_sensitive=False), default="chromium")
@browser_path_flag
def open_profile(name: str, url: str | None, browser: str, browser_path: Path | None) -> int:
    """Open a profile in a visible browser, to sign in by hand. Close the window when you are done."""
    profile = _named(name)
    if url and not is_whole(url):
        raise InvalidInput(
            Diagnostic(message="this must be a whole address", hint="write it like http://localhost:3000")
        )

    async def visit(interruption: Interruption) -> int:
        from ..engine.by_hand import open_by_hand

        def opened() -> None:
            click.echo(f'The profile "{profile.name}" is open. Sign in, then close the window.')

        try:
            await open_by_hand(profile, browser, browser_path, url, opened, click.echo, interruption)
        except Problem as problem:
            return _refused(problem)
        click.echo(f"Saved. To use it, put this in a scenario:\n  profile: {profile.name}")
        return interruption.exit_code or 0

    return with_signals(visit)


@command.command("remove")
@click.argument("name")
def remove_profile(name: str) -> int:
    """Delete a profile with its cookies and storage."""
    profile, saved = _named(name), saved_profiles()
    if profile not in saved:
        near = closest(name, (each.name for each in saved))
        hint = f'did you mean "{near}"?' if near else "`fast-browser-scenario profile list` shows them"
        raise InvalidInput(Diagnostic(message=f'there is no profile "{profile.name}"', hint=hint))
    try:
        profile.remove()
    except Problem as problem:
        return _refused(problem)
    click.echo(f'Removed the profile "{profile.name}".')
    return 0


def _named(name: str) -> Profile:
    try:
        return Profile(profile_name(name))
    except Mistake as mistake:
        raise InvalidInput(Diagnostic(message=str(mistake), hint=mistake.hint)) from None


def _refused(problem: Problem) -> int:
    lines = [f"{problem.code}: {problem.message}", problem.actual, problem.hint and f"hint: {problem.hint}"]
    click.echo("\n  ".join(filter(None, lines)), err=True)
    return EXIT_CODES["error"]
