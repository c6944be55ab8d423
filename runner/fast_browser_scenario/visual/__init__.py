"""Geometry, pixels, contracts and references: pure functions over saved captures."""
