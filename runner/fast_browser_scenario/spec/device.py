"""What a page is told about the device: its viewport, locale and time zone."""

import re
from typing import Annotated, NamedTuple
from zoneinfo import available_timezones

from pydantic import AfterValidator, PlainValidator

from ..core.fields import (
    Mistake,
    text_schema,
)
from ..core.text import closest


class Viewport(NamedTuple):
    width: int
    height: int
    touch: bool = False


VIEWPORTS = {"phone": Viewport(390, 844, True), "tablet": Viewport(820, 1180, True), "desktop": Viewport(1280, 720)}


def parse_viewport(written: object) -> Viewport:
    text = str(written).strip().lower()
    size = re.fullmatch(r"([1-9]\d{1,3})\s*[x×]\s*([1-9]\d{1,3})", text)
    if size:
        return Viewport(int(size[1]), int(size[2]))
    if text not in VIEWPORTS:
        raise Mistake("this is not a viewport", "write phone, tablet, desktop, or a size such as 1280x720")
    return VIEWPORTS[text]


def _timezone(name: str) -> str:
    if name.upper() == "UTC":
        return "UTC"
    zones = {zone.lower(): zone for zone in available_timezones()}
    if zone := zones.get(name.strip().lower().replace(" ", "_")):
        return zone
    cities = {zone.rpartition("/")[2]: zone for zone in sorted(zones)}
    near = closest(name, zones) or cities.get(closest(name, cities) or "")
    raise Mistake("this is not a time zone", f'did you mean "{zones[near]}"?' if near else "write it like Europe/Oslo")


def _locale(name: str) -> str:
    if not re.fullmatch(r"[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8})*", name.strip()):
        raise Mistake("this is not a locale", "write a language and a country, such as en-US or de-DE")
    return name.strip().replace("_", "-")


WrittenViewport = Annotated[Viewport, PlainValidator(parse_viewport), text_schema(examples=[*VIEWPORTS])]
Locale = Annotated[str, AfterValidator(_locale)]
Timezone = Annotated[str, AfterValidator(_timezone)]
