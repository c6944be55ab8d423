"""Steps for several people, their mail and their second factor."""

import asyncio
import re
import time
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import AfterValidator, Field

from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.fields import Matches, Mistake, VariableName, Words, quoted
from ..core.origins import MAIL_ORIGIN
from ..core.redaction import MASK
from ..core.text import clip, counted, duration
from ..core.words import holds_text
from .authenticator import authenticator, key_spellings
from .base import Step, step
from .rehearsal import NO_MAIL_HINT, Rehearsal
from .scene import Scene

if TYPE_CHECKING:
    from playwright.async_api import Route

    from ..mail.catcher import Inbox, Mail

MAIL_TAB = "mail"
LISTED_MAILS = 10
SECONDS_TO_ENTER_A_CODE = 5


@step
class Person(Step):
    """Go on as one of the scenario's `people`. Each has cookies and tabs of their own, which stay open meanwhile.

    Example:
        - person: ada
        - open: /chat
        - person: bob
        - open: /chat
    """

    is_check: ClassVar[bool] = False
    person: Words
    """A name under people."""

    def rehearse(self, rehearsal: Rehearsal) -> None:
        rehearsal.become(self.person)

    async def perform(self, scene: Scene) -> None:
        await scene.let_action_finish()
        following = scene.run.switch_person(self.person)
        scene.step.person = following.person
        if following.session.tabs.open:
            await following.session.wait_for_page(following.page.bring_to_front())


def mail_address(written: str) -> str:
    if not re.fullmatch(r"[^\s@<>,]+@[^\s@<>,]+", address := written.strip().lower()):
        raise Mistake("this is not a mail address", "write just the address, like ada@example.test")
    return address


@step
class OpenMail(Step):
    """Wait for a mail from the app, and show it as a page in a new tab called mail. It is the newest one to that
    address that came during this run and has not been opened. The app must send its mail to ${mail_port}.

    Example:
        - open_mail: ada@example.test
          subject: Confirm your address
        - click: Confirm
    """

    open_mail: Annotated[str, AfterValidator(mail_address)]
    """The address that it was sent to. The mail has as long to come as a navigation."""
    subject_words: Words | Matches | None = Field(None, alias="subject")
    """Words that its subject holds."""

    def rehearse(self, rehearsal: Rehearsal) -> None:
        rehearsal.name_tab(MAIL_TAB)
        rehearsal.need_mail()

    async def perform(self, scene: Scene) -> None:
        await scene.let_action_finish()
        inbox = scene.run.inbox
        if inbox is None:
            raise Problem(Code.UNMET, "nothing tells the app where to send its mail", hint=NO_MAIL_HINT)
        seconds = scene.clock.navigation_seconds
        mail = await scene.clock.until(
            lambda: next((mail for mail in reversed(inbox.mails) if not self._why_not(inbox, mail)), None), seconds
        )
        if mail is None:
            raise self._missed(scene, inbox, seconds)
        inbox.opened.add((mail, self.open_mail))
        await _show(scene, mail)

    def _why_not(self, inbox: "Inbox", mail: "Mail") -> str | None:
        if self.open_mail not in mail.recipients:
            return "another address"
        if self.subject_words and not holds_text(mail.subject, self.subject_words):
            return "another subject"
        return "opened already" if (mail, self.open_mail) in inbox.opened else None

    def _missed(self, scene: Scene, inbox: "Inbox", seconds: float) -> Problem:
        redact = scene.run.redactor.text
        nearest_last = sorted(inbox.mails, key=lambda mail: self.open_mail in mail.recipients)
        lines = [
            f'to {clip(redact(", ".join(mail.recipients)), 120)}: "{clip(redact(mail.subject), 120)}"'
            f" ({self._why_not(inbox, mail)})"
            for mail in nearest_last[-LISTED_MAILS:]
        ]
        about = f" with {quoted(self.subject_words)} in its subject" if self.subject_words else ""
        return Problem(
            Code.UNMET,
            f"no such mail came in {duration(seconds)}",
            expected=f"a new mail to {self.open_mail}{about}",
            actual="\n".join([f"{counted(len(inbox.mails), 'mail')} came:", *lines]) if lines else "no mail at all",
            hint="if it is only slow, add a longer timeout:"
            if lines
            else "the app must send by SMTP to 127.0.0.1 at ${mail_port}, without TLS; look at the server's log",
        )


async def _show(scene: Scene, mail: "Mail") -> None:
    from ..mail.page import as_page, content_policy

    session, base_url = scene.session, scene.run.base_url
    page = as_page(mail.message, base_url)

    async def answer(route: "Route") -> None:
        headers = {"Content-Security-Policy": content_policy(base_url), "Referrer-Policy": "no-referrer"}
        await route.fulfill(body=page, content_type="text/html; charset=utf-8", headers=headers)

    before = session.tabs.current if session.tabs.open else None
    tab = await session.new_tab(MAIL_TAB)
    tab.opener = before
    await tab.page.route(f"{MAIL_ORIGIN}/", answer)
    await scene.input.navigate(partial(tab.page.goto, f"{MAIL_ORIGIN}/"))


def _sound_key(written: str) -> str:
    authenticator(written)
    return written


@step
class OneTimeCode(Step):
    """Keep the code that an authenticator app would show now. It is never one that is about to expire.

    Example:
        - one_time_code: JBSW Y3DP EHPK 3PXP
          as: code
        - fill: {Code: "${code}"}
    """

    is_check: ClassVar[bool] = False
    one_time_code: Annotated[str, AfterValidator(_sound_key)]
    """The key, with or without spaces, or an otpauth: address. It is treated as a secret."""
    variable: VariableName = Field(alias="as")
    """The name of the variable to keep the code in."""

    @classmethod
    def subject(cls, written: dict[str, Any]) -> str:
        return MASK

    async def perform(self, scene: Scene) -> None:
        run, generator = scene.run, authenticator(self.one_time_code)
        for spelling in key_spellings(self.one_time_code):
            run.redactor.add_secret(spelling)
        period = generator.interval
        # The server checks the code by the real time, whatever `clock` has told the page.
        counter = int((time.time() + min(SECONDS_TO_ENTER_A_CODE, period / 2)) // period)
        if (generator.secret, counter) in run.codes_given:  # Most apps take each code only once.
            counter += 1
            scene.note("waited for a new code, since this run has had the current one")
        if (wait := counter * period - time.time()) > 0:
            run.extend_deadline(wait)
            await asyncio.sleep(wait)
        run.codes_given.add((generator.secret, counter))
        run.saved[self.variable] = code = generator.generate_otp(counter)
        run.redactor.add_typed(code)
