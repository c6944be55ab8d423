"""One step of a Chrome DevTools Recorder export."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat

from .chrome_selectors import Selector


class Navigation(BaseModel):
    url: str = ""


class RecordedStep(BaseModel):
    model_config = ConfigDict(extra="allow")

    type: str
    target: str = "main"
    frame: list[int] = Field(default=[], max_length=8)
    selectors: list[Selector] = []
    timeout: int | None = Field(default=None, ge=0, le=86_400_000)
    asserted_events: list[Navigation] = Field(default=[], alias="assertedEvents")
    url: str = ""
    value: str = ""
    key: str = ""
    button: str = "primary"
    width: int = 0
    height: int = 0
    is_mobile: bool = Field(default=False, alias="isMobile")
    has_touch: bool = Field(default=False, alias="hasTouch")
    x: FiniteFloat = 0
    y: FiniteFloat = 0
    operator: str = ">="
    count: int = 1
    visible: bool = True
    attributes: dict[str, str] = {}
    properties: dict[str, Any] = {}
