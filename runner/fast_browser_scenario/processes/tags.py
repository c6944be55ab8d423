"""Kept for the modules that have not yet moved to `system`."""

from .system.tags import COMMAND_TAG

__all__ = ["COMMAND_TAG"]
