"""Telling a password by its name, where no page says what kind of field it goes into."""

import re
from collections.abc import Iterable

_PASSWORD = re.compile(
    r"pass[-_ ]?(word|wort|wd|code|phrase)|pwd|(?<![a-z])(pass|pw|psw|pin)(?![a-z])|secret|api[-_ ]?key"
    r"|kennwort|contrase[nñ]a|mot de passe|senha|wachtwoord|hasło|lösenord|пароль|密码|密碼|パスワード|비밀번호",
    re.IGNORECASE,
)


def names_a_password(names: Iterable[str]) -> bool:
    return any(_PASSWORD.search(re.sub(r"(?<=[a-z])(?=[A-Z])", "-", name)) for name in names)
