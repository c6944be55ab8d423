"""An SMTP server on loopback that keeps what it is given and delivers nothing."""

import asyncio
import logging
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from ..core.codes import Code
from ..core.diagnostics import Problem

if TYPE_CHECKING:
    from email.message import EmailMessage

    from aiosmtpd.smtp import SMTP, Envelope

MAX_MAIL_BYTES = 20 * 1024 * 1024
KEPT_MAILS = 500
ANY_ADDRESS = "*"


@dataclass(frozen=True, eq=False)
class Mail:
    recipients: list[str]
    """From the envelope, so those in Cc and Bcc too. In lower case."""
    raw: bytes

    @cached_property
    def message(self) -> "EmailMessage":
        from email import message_from_bytes, policy

        return message_from_bytes(self.raw, policy=policy.default)

    @property
    def subject(self) -> str:
        return str(self.message.get("Subject", ""))


@dataclass(eq=False)
class Inbox:
    """The mail that has come since one run began."""

    addresses: frozenset[str]
    """Those that the run will open mail to."""
    mails: list[Mail] = field(default_factory=list)
    opened: set[tuple[Mail, str]] = field(default_factory=set)
    """A mail to two people is opened once by each."""

    def clashes_with(self, other: "Inbox") -> bool:
        both = self.addresses and other.addresses
        return bool(self.addresses & other.addresses or (both and ANY_ADDRESS in self.addresses | other.addresses))


class MailCatcher:
    """It costs nothing until `listen` is called."""

    def __init__(self, port: int = 0) -> None:
        self._port = port
        self._starting: asyncio.Future[asyncio.Server] | None = None
        self._connections: list[SMTP] = []
        self._inboxes: list[Inbox] = []
        self._turn_ended = asyncio.Event()

    def listen(self) -> int:
        """Start, if it has not, and give the port. Raises a Problem when a fixed port is taken."""
        if self._starting is None:
            try:
                listener = socket.create_server(("127.0.0.1", self._port))
            except OSError as error:
                raise Problem(
                    Code.PORT_TAKEN,
                    f"mail cannot be caught on port {self._port}: {os.strerror(error.errno or 0).lower()}",
                    hint="stop the program that has the port, or choose another mail_port above 1024",
                ) from None
            self._port = listener.getsockname()[1]
            # Its warnings would be printed among the results.
            logging.getLogger("mail.log").disabled = True
            serving = asyncio.get_running_loop().create_server(self._new_connection, sock=listener)
            self._starting = asyncio.ensure_future(serving)
        return self._port

    async def close(self) -> None:
        """`listen` starts it again."""
        starting, self._starting = self._starting, None
        if starting:
            (await starting).close()
            for connection in self._connections:
                if connection.transport:
                    connection.transport.close()

    @asynccontextmanager
    async def turn(self, addresses: frozenset[str]) -> AsyncIterator[Inbox]:
        """Waits while another run expects mail to one of these addresses, or each could open the other's."""
        inbox = Inbox(addresses)
        while any(map(inbox.clashes_with, self._inboxes)):
            self._turn_ended.clear()
            await self._turn_ended.wait()
        self._inboxes.append(inbox)
        try:
            yield inbox
        finally:
            self._inboxes.remove(inbox)
            self._turn_ended.set()

    async def handle_DATA(self, _server: object, _session: object, envelope: "Envelope") -> str:
        """aiosmtpd calls this by its name."""
        mail = Mail([address.lower() for address in envelope.rcpt_tos], envelope.original_content or b"")
        for inbox in self._inboxes:
            inbox.mails = [*inbox.mails[1 - KEPT_MAILS :], mail]
        return "250 OK"

    def _new_connection(self) -> "SMTP":
        from aiosmtpd.smtp import SMTP, AuthResult

        class Lenient(SMTP):
            line_length_limit = MAX_MAIL_BYTES  # Apps send HTML as one long line, which real servers take.

        connection = Lenient(
            self,
            hostname="localhost",
            data_size_limit=MAX_MAIL_BYTES,
            enable_SMTPUTF8=True,
            auth_require_tls=False,
            authenticator=lambda *_: AuthResult(success=True),
        )
        self._connections = [*(each for each in self._connections if each.transport), connection]
        return connection
