"""Reading secrets, and telling the redactor of each before it is used."""

import os
from collections.abc import Mapping
from contextlib import suppress

from ..core.codes import Code
from ..core.diagnostics import InvalidInput, Problem
from ..core.files import shown_path
from ..core.redaction import Redactor
from ..processes.system import system
from ..spec.blocks import Secret
from ..spec.document import read_text


class Secrets:
    def __init__(self, redactor: Redactor) -> None:
        self._redactor = redactor
        self._values: dict[Secret, str] = {}

    def learn(self, secrets: Mapping[str, Secret]) -> None:
        """Hide those that can be read, used or not: a server may print one. A missing one fails where it is used."""
        for name, secret in secrets.items():
            with suppress(Problem):
                self.value(name, secret)

    def value(self, name: str, secret: Secret) -> str:
        if secret not in self._values:
            self._values[secret] = _read(name, secret)
            self._redactor.add_secret(self._values[secret])
        return self._values[secret]


def _read(name: str, secret: Secret) -> str:
    if secret.file:
        try:
            value = read_text(secret.file).rstrip("\n")
            why, hint = "is empty", "put the value in it"
        except InvalidInput as error:
            value, why, hint = "", f"is of no use: {error}", "put the value in that file"
        where = f"the file {shown_path(secret.file)} {why}"
    else:
        value = os.environ.get(secret.env or "", "")
        where, hint = (
            f"the environment variable {secret.env} is not set or is empty",
            f"set it first: {system.set_variable(str(secret.env), '...')}",
        )
    if not value.strip():
        raise Problem(Code.SECRET_MISSING, f'the secret "{name}" has no value: {where}', hint=hint)
    return value
