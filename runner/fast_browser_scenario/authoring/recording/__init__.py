"""Writes a scenario while a person uses the site."""
