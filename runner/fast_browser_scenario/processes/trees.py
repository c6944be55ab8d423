"""Kept for the modules that have not yet moved to `system`."""

from .system.sockets import holder_of, ipv4_listener_on, listening_on
from .system.trees import end, of_command

__all__ = ["end", "holder_of", "ipv4_listener_on", "listening_on", "of_command"]
