"""All that differs between Linux, macOS and Windows. `interface.py` says what a system must offer.

This package imports nothing else of ours, so every layer may use it.
"""

import sys

from .interface import System

if sys.platform == "win32":
    from .windows import Windows as _ThisSystem
else:
    from .posix import Posix as _ThisSystem

system: System = _ThisSystem()
