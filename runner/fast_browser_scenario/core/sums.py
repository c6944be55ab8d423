"""`${before+1}`: adding to or taking from the number in a variable."""

import re
from dataclasses import dataclass
from decimal import Decimal, localcontext
from typing import Self

from .dates import locale_data
from .fields import Mistake

MAX_DIGITS = 30
_DIGITS = rf"[0-9]{{1,{MAX_DIGITS}}}"
_WRITTEN = re.compile(rf"(.*\S)\s*([-+])\s*({_DIGITS}(?:\.{_DIGITS})?)")
_PLAIN = re.compile(rf"[-+]?({_DIGITS})(?:\.{_DIGITS})?")


@dataclass(frozen=True)
class Sum:
    variable: str
    amount: Decimal

    @classmethod
    def parse(cls, written: str) -> Self | None:
        match = _WRITTEN.fullmatch(written)
        return cls(match[1], Decimal(match[2] + match[3])) if match else None

    def added_to(self, value: str, locale: str) -> str:
        """The result is written as the value was: with its decimals, its leading zeros or its locale's separators."""
        text = value.strip().replace("−", "-")
        plain = _PLAIN.fullmatch(text)
        with localcontext(prec=3 * MAX_DIGITS):
            # The locale is asked first, since 1.299 is over a thousand in German.
            if (not plain or "." in text) and (result := self._in_locale(text, locale)):
                return result
            if not plain:
                raise Mistake(
                    f'"{self.variable}" does not hold just a number, so nothing can be added to it or taken from it',
                    r"keep only the number when you read it, such as with matches: '[\d.,]+'",
                )
            total = Decimal(text) + self.amount
        return f"{total:f}".zfill(len(text) if re.match(r"0\d", plain[1]) else 0)

    def _in_locale(self, text: str, locale: str) -> str | None:
        from babel.numbers import NumberFormatError, format_decimal, get_group_symbol, parse_decimal

        if not re.fullmatch(rf"-?[0-9][0-9.,'’\s]{{0,{MAX_DIGITS}}}", text):
            return None
        data = locale_data(locale)
        separator = get_group_symbol(data)
        text = re.sub(r"[\s'’]", separator, text)
        try:
            total = parse_decimal(text, data, strict=True) + self.amount
        except NumberFormatError:
            return None
        decimals = "0" * -int(total.as_tuple().exponent)
        grouping = data.decimal_formats[None].pattern.partition(".")[0] if separator in text else "0"
        return format_decimal(total, f"{grouping}.{decimals}".rstrip("."), data)
