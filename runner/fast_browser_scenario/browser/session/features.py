"""What a session sets up only for a run that has a step which needs it. Steps import this without Playwright."""

from typing import Literal

SessionFeature = Literal["own_clock", "all_requests", "request_bodies"]
