"""The vocabulary, grouped by subject. A step is one class: fields, docstring and `perform`."""

import importlib
import pkgutil

from .base import STEPS, Step
from .rehearsal import Rehearsal
from .scene import Scene

__all__ = ["STEPS", "Rehearsal", "Scene", "Step"]

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
