"""An authenticator's key, as pages show it."""

import re
import warnings
from contextlib import suppress
from textwrap import wrap
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlencode

from ..core.fields import Mistake

if TYPE_CHECKING:
    from pyotp import TOTP

LONGEST_PERIOD_SECONDS = 300


def authenticator(written: str) -> "TOTP":
    """Raises a Mistake, which never quotes the key."""
    import pyotp

    if written.strip().lower().startswith("otpauth://hotp"):
        raise Mistake("this key counts its codes, and only codes that go by the time can be made")
    # pyotp warns of a short key, which is the app's business and not the test's.
    with suppress(ValueError), warnings.catch_warnings(action="ignore"):
        generator = pyotp.parse_uri(_as_address(written.strip()))
        if isinstance(generator, pyotp.TOTP) and 0 < generator.interval <= LONGEST_PERIOD_SECONDS:
            generator.generate_otp(0)
            return generator
    raise Mistake(
        "this is not an authenticator's key",
        "a key is 16 or more of the letters A to Z and the digits 2 to 7; to read just that from a page, add matches:",
    )


def _as_address(written: str) -> str:
    """With no label: it is of no use here, and apps write it in ways that pyotp refuses."""
    is_address = written.lower().startswith("otpauth:")
    given = dict(parse_qsl(written.partition("?")[2])) if is_address else {"secret": written}
    given["secret"] = re.sub(r"[\s=-]", "", given.get("secret", ""))
    kept = {name: value.upper() for name, value in given.items() if name in ("secret", "algorithm", "digits", "period")}
    return f"otpauth://totp/key?{urlencode(kept)}"


def key_spellings(written: str) -> list[str]:
    """What must be hidden: a page shows the key in groups of four, and its address holds it whole."""
    key = authenticator(written).secret
    return [written, key, " ".join(wrap(key, 4)), "-".join(wrap(key, 4))]
