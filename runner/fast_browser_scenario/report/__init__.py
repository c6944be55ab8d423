"""Renderers that only read results."""
