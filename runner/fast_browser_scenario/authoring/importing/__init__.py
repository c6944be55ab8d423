"""Turns other tools' recordings into scenarios."""
